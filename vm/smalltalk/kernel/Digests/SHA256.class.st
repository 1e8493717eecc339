"
The 256-bit digest of FIPS 180.
"
Class {
	#name : 'SHA256',
	#superclass : 'HashFunction',
	#classVars : [ 'Roots' ],
	#package : 'Digests'
}

{ #category : 'private' }
SHA256 >> initialState [
	^ self fractionsOfRoot: 2 ofPrimesUpTo: 20
]

{ #category : 'private' }
SHA256 >> fractionsOfRoot: degree ofPrimesUpTo: limit [
	^ (Integer primesUpTo: limit) collect: [ :each |
		(each << (32 * degree) nthRootTruncated: degree) bitAnd: 16rFFFFFFFF ]
]

{ #category : 'private' }
SHA256 >> spread: word by: counts [
	^ counts inject: 0 into: [ :sum :each | sum bitXor: (self rotate: word left: 32 - each) ]
]

{ #category : 'private' }
SHA256 >> mix: words into: state [
	| schedule |
	Roots ifNil: [ Roots := self fractionsOfRoot: 3 ofPrimesUpTo: 312 ].
	schedule := words grownBy: 48.
	17 to: 64 do: [ :i |
		| far near |
		far := schedule at: i - 15.
		near := schedule at: i - 2.
		schedule at: i put: ((schedule at: i - 16) + (schedule at: i - 7)
			+ ((self spread: far by: #(7 18)) bitXor: far >> 3)
			+ ((self spread: near by: #(17 19)) bitXor: near >> 10) bitAnd: 16rFFFFFFFF) ].
	^ (1 to: 64) inject: state into: [ :old :i |
		old bind: [ :a :b :c :d :e :f :g :h |
			| first second |
			first := h + (self spread: e by: #(6 11 25)) + (self choose: f or: g by: e)
				+ (Roots at: i) + (schedule at: i).
			second := (self spread: a by: #(2 13 22)) + (self choose: c or: a by: (a bitXor: b)).
			{ first + second bitAnd:
				16rFFFFFFFF. a. b. c. d + first bitAnd: 16rFFFFFFFF. e. f. g } ] ]
]
