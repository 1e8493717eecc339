"
The 160-bit digest of FIPS 180. It is broken for security.
"
Class {
	#name : 'SHA1',
	#superclass : 'HashFunction',
	#package : 'Digests'
}

{ #category : 'private' }
SHA1 >> initialState [
	^ #(16r67452301 16rEFCDAB89 16r98BADCFE 16r10325476 16rC3D2E1F0)
]

{ #category : 'private' }
SHA1 >> mix: words into: state [
	| schedule |
	schedule := words grownBy: 64.
	17 to: 80 do: [ :i |
		schedule at: i put: (self
			rotate: (#(3 8 14 16) inject: 0 into: [ :sum :back |
				sum bitXor: (schedule at: i - back) ])
			left: 1) ].
	^ (0 to: 79) inject: state into: [ :old :i |
		old bind: [ :a :b :c :d :e |
			| round sum |
			round := i // 20 + 1.
			sum := round even
				ifTrue: [ (b bitXor: c) bitXor: d ]
				ifFalse: [
					round = 1
						ifTrue: [ self choose: c or: d by: b ]
						ifFalse: [ self choose: d or: b by: (b bitXor: c) ] ].
			sum := sum + (self rotate: a left: 5) + e + (schedule at: i + 1)
				+ (#(16r5A827999 16r6ED9EBA1 16r8F1BBCDC 16rCA62C1D6) at: round).
			{ sum bitAnd: 16rFFFFFFFF. a. self rotate: b left: 30. c. d } ] ]
]
