"
UTF-16. It is big-endian until it is told otherwise, or reads a byte-order mark that says so.
"
Class {
	#name : 'ZnUTF16Encoder',
	#superclass : 'ZnCharacterEncoder',
	#instVars : [ 'isLittleEndian' ],
	#package : 'Encoding'
}

{ #category : 'accessing' }
ZnUTF16Encoder >> initialize [
	isLittleEndian := false
]

{ #category : 'accessing' }
ZnUTF16Encoder >> beLittleEndian [
	isLittleEndian := true
]

{ #category : 'accessing' }
ZnUTF16Encoder >> beBigEndian [
	isLittleEndian := false
]

{ #category : 'accessing' }
ZnUTF16Encoder >> identifier [
	^ isLittleEndian ifTrue: [ #utf16le ] ifFalse: [ #utf16be ]
]

{ #category : 'encoding' }
ZnUTF16Encoder >> nextPut: aCharacter toStream: aBinaryStream [
	| excess |
	excess := aCharacter codePoint - 16r10000.
	excess < 0 ifTrue: [ ^ self putUnit: aCharacter codePoint on: aBinaryStream ].
	self putUnit: 16rD800 + (excess >> 10) on: aBinaryStream.
	self putUnit: 16rDC00 + (excess bitAnd: 16r3FF) on: aBinaryStream
]

{ #category : 'decoding' }
ZnUTF16Encoder >> nextFromStream: aBinaryStream [
	| high low |
	high := self nextUnitFrom: aBinaryStream.
	high = 16rFFFE ifTrue: [ isLittleEndian := isLittleEndian not ].
	((high = 16rFFFE or: [ high = 16rFEFF ]) and: [ aBinaryStream atEnd not ]) ifTrue: [
		high := self nextUnitFrom: aBinaryStream ].
	(high between: 16rD800 and: 16rDFFF) ifFalse: [ ^ high asCharacter ].
	low := self nextUnitFrom: aBinaryStream.
	(high < 16rDC00 and: [ low between: 16rDC00 and: 16rDFFF ]) ifFalse: [
		^ self error: 'a UTF-16 surrogate lacks its other half' ].
	^ (high - 16rD800 << 10 + (low - 16rDC00) + 16r10000) asCharacter
]

{ #category : 'private' }
ZnUTF16Encoder >> putUnit: anInteger on: aBinaryStream [
	isLittleEndian
		ifTrue: [ aBinaryStream nextLittleEndianNumber: 2 put: anInteger ]
		ifFalse: [ aBinaryStream nextNumber: 2 put: anInteger ]
]

{ #category : 'private' }
ZnUTF16Encoder >> nextUnitFrom: aBinaryStream [
	| bytes |
	bytes := aBinaryStream next: 2.
	bytes size = 2 ifFalse: [ ^ self error: 'this UTF-16 ends inside a character' ].
	^ bytes asByteArray unsignedShortAt: 1 bigEndian: isLittleEndian not
]
