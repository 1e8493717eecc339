"
A digest of 64-byte blocks, whose state is a few 32-bit words.
"
Class {
	#name : 'HashFunction',
	#superclass : 'Object',
	#package : 'Digests'
}

{ #category : 'hashing' }
HashFunction class >> hashMessage: aStringOrBytes [
	^ self new hashMessage: aStringOrBytes
]

{ #category : 'hashing' }
HashFunction class >> hashStream: aStream [
	^ self new hashStream: aStream
]

{ #category : 'hashing' }
HashFunction >> hashStream: aStream [
	^ self hashMessage: aStream upToEnd
]

{ #category : 'hashing' }
HashFunction >> hashMessage: aStringOrBytes [
	| bytes state |
	bytes := self padded: aStringOrBytes asByteArray.
	state := self initialState.
	1 to: bytes size by: 64 do: [ :start |
		| words |
		words := (start to: start + 63 by: 4) collect: [ :i |
			bytes unsignedLongAt: i bigEndian: self isBigEndian ].
		state := (state + (self mix: words into: state)) collect: [ :each |
			each bitAnd: 16rFFFFFFFF ] ].
	^ state flatCollect: [ :each | self bytesOf: each size: 4 ] as: ByteArray
]

{ #category : 'private' }
HashFunction >> isBigEndian [
	^ true
]

{ #category : 'private' }
HashFunction >> initialState [
	^ self subclassResponsibility
]

{ #category : 'private' }
HashFunction >> mix: words into: state [
	"Answer what to add to the state."

	^ self subclassResponsibility
]

{ #category : 'private' }
HashFunction >> bytesOf: anInteger size: size [
	| bytes |
	bytes := anInteger asByteArrayOfSize: size.
	^ self isBigEndian ifTrue: [ bytes ] ifFalse: [ bytes reversed ]
]

{ #category : 'private' }
HashFunction >> padded: bytes [
	^ bytes , #[128] , (ByteArray new:
		55 - bytes size \\ 64) , (self bytesOf: bytes size * 8 size: 8)
]

{ #category : 'private' }
HashFunction >> rotate: anInteger left: count [
	| word |
	word := anInteger bitAnd: 16rFFFFFFFF.
	^ (word bitAnd: 16rFFFFFFFF >> count) << count bitOr: word >> (32 - count)
]

{ #category : 'private' }
HashFunction >> choose: first or: second by: mask [
	^ (mask bitAnd: first) bitOr: (second bitClear: mask)
]
