"
Turns Characters into bytes and back. There are encoders for UTF-8, UTF-16, Latin-1 and ASCII.
"
Class {
	#name : 'ZnCharacterEncoder',
	#superclass : 'Object',
	#package : 'Encoding'
}

{ #category : 'instance creation' }
ZnCharacterEncoder class >> newForEncoding: aString [
	| name |
	name := aString asLowercase select: [ :each | each isAlphaNumeric ].
	name = 'utf8' ifTrue: [ ^ ZnUTF8Encoder new ].
	(#('utf16' 'utf16be') includes: name) ifTrue: [ ^ ZnUTF16Encoder new ].
	name = 'utf16le' ifTrue: [ ^ ZnUTF16Encoder new beLittleEndian ].
	(#('latin1' 'iso88591') includes: name) ifTrue: [ ^ ZnByteEncoder named: name limit: 256 ].
	(#('ascii' 'usascii') includes: name) ifTrue: [ ^ ZnByteEncoder named: name limit: 128 ].
	^ ZnCharacterEncodingError signal: 'there is no encoder for ' , aString printString
]

{ #category : 'instance creation' }
ZnCharacterEncoder class >> default [
	^ self utf8
]

{ #category : 'instance creation' }
ZnCharacterEncoder class >> utf8 [
	^ ZnUTF8Encoder new
]

{ #category : 'instance creation' }
ZnCharacterEncoder class >> latin1 [
	^ self newForEncoding: 'latin1'
]

{ #category : 'instance creation' }
ZnCharacterEncoder class >> iso88591 [
	^ self newForEncoding: 'iso88591'
]

{ #category : 'instance creation' }
ZnCharacterEncoder class >> ascii [
	^ self newForEncoding: 'ascii'
]

{ #category : 'instance creation' }
ZnCharacterEncoder class >> knownEncodingIdentifiers [
	^ #('ascii' 'iso88591' 'latin1' 'utf16' 'utf16be' 'utf16le' 'utf8')
]

{ #category : 'instance creation' }
ZnCharacterEncoder class >> handlesEncoding: aString [
	^ [ (self newForEncoding: aString) isKindOf: self ] on: ZnCharacterEncodingError do: [ false ]
]

{ #category : 'accessing' }
ZnCharacterEncoder >> identifier [
	^ self subclassResponsibility
]

{ #category : 'encoding' }
ZnCharacterEncoder >> nextPut: aCharacter toStream: aBinaryStream [
	self subclassResponsibility
]

{ #category : 'encoding' }
ZnCharacterEncoder >> next: count putAll: aString startingAt: start toStream: aBinaryStream [
	aBinaryStream nextPutAll: (self encodeString: (aString copyFrom: start to: start + count - 1))
]

{ #category : 'encoding' }
ZnCharacterEncoder >> encodeString: aString [
	^ ByteArray streamContents: [ :bytes |
		aString do: [ :each | self nextPut: each toStream: bytes ] ]
]

{ #category : 'encoding' }
ZnCharacterEncoder >> encodedByteCountFor: aCharacter [
	^ self encodedByteCountForString: aCharacter asString
]

{ #category : 'encoding' }
ZnCharacterEncoder >> encodedByteCountForString: aString [
	^ (self encodeString: aString) size
]

{ #category : 'decoding' }
ZnCharacterEncoder >> nextFromStream: aBinaryStream [
	^ self subclassResponsibility
]

{ #category : 'decoding' }
ZnCharacterEncoder >> decodeBytes: aByteArray [
	| bytes |
	bytes := aByteArray readStream.
	^ String streamContents: [ :text |
		[ bytes atEnd ] whileFalse: [ text nextPut: (self nextFromStream: bytes) ] ]
]

{ #category : 'decoding' }
ZnCharacterEncoder >> readInto: aString startingAt: start count: count fromStream: aBinaryStream [
	0 to: count - 1 do: [ :i |
		aBinaryStream atEnd ifTrue: [ ^ i ].
		aString at: start + i put: (self nextFromStream: aBinaryStream) ].
	^ count
]

{ #category : 'converting' }
ZnCharacterEncoder >> asZnCharacterEncoder [
	^ self
]

{ #category : 'comparing' }
ZnCharacterEncoder >> = anObject [
	^ self class == anObject class and: [ self identifier = anObject identifier ]
]

{ #category : 'comparing' }
ZnCharacterEncoder >> hash [
	^ self identifier hash
]

{ #category : 'private' }
ZnCharacterEncoder >> error: aString [
	^ ZnCharacterEncodingError signal: aString
]
