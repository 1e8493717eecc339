"
A fixed number of integers from 0 to 255.
"
Class {
	#name : 'ByteArray',
	#superclass : 'ArrayedCollection',
	#type : 'bytes',
	#package : 'Collections'
}

{ #category : 'instance creation' }
ByteArray class >> new: size [
	<primitive: 71>
	^ self basicNew: size
]

{ #category : 'instance creation' }
ByteArray class >> readHexFrom: aString [
	aString size odd ifTrue: [ ^ self error: 'hexadecimal bytes need an even number of digits' ].
	^ self
		withAll: ((aString groupsOf: 2) collect: [ :each |
			('16r' , each) parseNumberLiteral ifNil: [
				self error: each printString , ' is not a hexadecimal byte' ] ])
]

{ #category : 'accessing' }
ByteArray >> byteAt: index [
	^ self at: index
]

{ #category : 'accessing' }
ByteArray >> byteAt: index put: byte [
	^ self at: index put: byte
]

{ #category : 'accessing' }
ByteArray >> unsignedShortAt: index bigEndian: isBig [
	^ self unsignedAt: index size: 2 bigEndian: isBig
]

{ #category : 'accessing' }
ByteArray >> unsignedLongAt: index bigEndian: isBig [
	^ self unsignedAt: index size: 4 bigEndian: isBig
]

{ #category : 'accessing' }
ByteArray >> unsignedShortAt: index put: anInteger bigEndian: isBig [
	^ self unsignedAt: index size: 2 put: anInteger bigEndian: isBig
]

{ #category : 'accessing' }
ByteArray >> unsignedLongAt: index put: anInteger bigEndian: isBig [
	^ self unsignedAt: index size: 4 put: anInteger bigEndian: isBig
]

{ #category : 'accessing' }
ByteArray >> bitXor: aByteArray [
	^ self with: aByteArray collect: [ :a :b | a bitXor: b ]
]

{ #category : 'accessing' }
ByteArray >> shortAt: index bigEndian: isBig [
	^ ((self unsignedShortAt: index bigEndian: isBig) bitXor: 16r8000) - 16r8000
]

{ #category : 'accessing' }
ByteArray >> shortAt: index put: anInteger bigEndian: isBig [
	self unsignedShortAt: index put: (anInteger bitAnd: 16rFFFF) bigEndian: isBig.
	^ anInteger
]

{ #category : 'accessing' }
ByteArray >> longAt: index bigEndian: isBig [
	^ ((self unsignedLongAt: index bigEndian: isBig) bitXor: 16r80000000) - 16r80000000
]

{ #category : 'accessing' }
ByteArray >> longAt: index put: anInteger bigEndian: isBig [
	self unsignedLongAt: index put: (anInteger bitAnd: 16rFFFFFFFF) bigEndian: isBig.
	^ anInteger
]

{ #category : 'accessing' }
ByteArray >> doubleAt: index bigEndian: isBig [
	^ Float fromIEEE64Bit: (self unsignedAt: index size: 8 bigEndian: isBig)
]

{ #category : 'accessing' }
ByteArray >> doubleAt: index put: aFloat bigEndian: isBig [
	self unsignedAt: index size: 8 put: aFloat asFloat asIEEE64BitWord bigEndian: isBig.
	^ aFloat
]

{ #category : 'accessing' }
ByteArray >> floatAt: index bigEndian: isBig [
	^ Float fromIEEE32Bit: (self unsignedLongAt: index bigEndian: isBig)
]

{ #category : 'accessing' }
ByteArray >> booleanAt: index [
	^ (self at: index) ~= 0
]

{ #category : 'accessing' }
ByteArray >> booleanAt: index put: aBoolean [
	^ self at: index put: aBoolean asBit
]

{ #category : 'comparing' }
ByteArray >> hash [
	<primitive: 642>
]

{ #category : 'converting' }
ByteArray >> asByteArray [
	^ self
]

{ #category : 'converting' }
ByteArray >> asString [
	^ (ByteString new: self size) replaceFrom: 1 to: self size with: self startingAt: 1
]

{ #category : 'converting' }
ByteArray >> asInteger [
	^ self isEmpty ifTrue: [ 0 ] ifFalse: [ ('16r' , self hex) parseNumberLiteral ]
]

{ #category : 'converting' }
ByteArray >> utf8Decoded [
	| result |
	result := self decodeUtf8.
	^ result isString
		ifTrue: [ result ]
		ifFalse: [
			ZnInvalidUTF8
				signal: 'the byte at position ' , result printString , ' is not valid UTF-8' ]
]

{ #category : 'converting' }
ByteArray >> hex [
	^ String streamContents: [ :stream |
		self do: [ :each |
			stream nextPutAll: (each printPaddedWith: $0 to: 2 base: 16) asLowercase ] ]
]

{ #category : 'converting' }
ByteArray >> asByteArrayOfSize: size [
	^ self asInteger asByteArrayOfSize: size
]

{ #category : 'converting' }
ByteArray >> base64Encoded [
	^ String streamContents: [ :stream |
		1 to: self size by: 3 do: [ :start |
			| bits |
			bits := (start to: start + 2) inject: 0 into: [ :sum :i |
				sum << 8 + (self at: i ifAbsent: [ 0 ]) ].
			0 to: 3 do: [ :i |
				stream
					nextPut: (start + i - 1 > self size
						ifTrue: [ $= ]
						ifFalse: [
							String base64Alphabet at:
								(bits >> (18 - (6 * i)) bitAnd: 63) + 1 ]) ] ] ]
]

{ #category : 'testing' }
ByteArray >> isLiteral [
	^ self class == ByteArray
]

{ #category : 'printing' }
ByteArray >> printOn: aStream [
	aStream nextPutAll: '#['.
	self printOn: aStream delimiter: ' '.
	aStream nextPut: $]
]

{ #category : 'printing' }
ByteArray >> printHexOn: aStream [
	aStream nextPutAll: self hex
]

{ #category : 'private' }
ByteArray >> decodeUtf8 [
	"A String, or the index of the first bad byte."

	<primitive: 651>
	^ self primitiveFailed
]

{ #category : 'private' }
ByteArray >> unsignedAt: index size: size bigEndian: isBig [
	| bytes |
	bytes := self copyFrom: index to: index + size - 1.
	^ (isBig ifTrue: [ bytes ] ifFalse: [ bytes reversed ]) inject: 0 into: [ :sum :each |
		sum << 8 + each ]
]

{ #category : 'private' }
ByteArray >> unsignedAt: index size: size put: anInteger bigEndian: isBig [
	| bytes |
	bytes := anInteger asByteArrayOfSize: size.
	self
		replaceFrom: index
		to: index + size - 1
		with: (isBig ifTrue: [ bytes ] ifFalse: [ bytes reversed ]).
	^ anInteger
]
