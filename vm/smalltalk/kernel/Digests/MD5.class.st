"
The digest of RFC 1321. It is broken for security.
"
Class {
	#name : 'MD5',
	#superclass : 'HashFunction',
	#classVars : [ 'Sines' ],
	#package : 'Digests'
}

{ #category : 'private' }
MD5 >> isBigEndian [
	^ false
]

{ #category : 'private' }
MD5 >> initialState [
	^ #(16r67452301 16rEFCDAB89 16r98BADCFE 16r10325476)
]

{ #category : 'private' }
MD5 >> mix: words into: state [
	Sines ifNil: [ Sines := (1 to: 64) collect: [ :i | (i sin abs * (1 << 32)) floor ] ].
	^ (0 to: 63) inject: state into: [ :old :i |
		old bind: [ :a :b :c :d |
			| round sum |
			round := i // 16 + 1.
			sum := a + (Sines at:
				i + 1) + (words at: ({ i. 5 * i + 1. 3 * i + 5. 7 * i } at: round) \\ 16 + 1).
			sum := sum + ({
				self choose: c or: d by: b.
				self choose: b or: c by: d.
				(b bitXor: c) bitXor: d.
				c bitXor: (b bitOr: d bitInvert32) } at: round).
			sum := self
				rotate: sum
				left:
					((#((7 12 17 22) (5 9 14 20) (4 11 16 23) (6 10 15 21)) at:
						round) at: i \\ 4 + 1).
			{ d. b + sum bitAnd: 16rFFFFFFFF. b. c } ] ]
]
