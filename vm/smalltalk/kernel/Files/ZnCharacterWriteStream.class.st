"
Writes characters to a binary stream as UTF-8. The name is that of Pharo's class.
"
Class {
	#name : 'ZnCharacterWriteStream',
	#superclass : 'Stream',
	#instVars : [ 'bytes', 'encoder' ],
	#package : 'Files'
}

{ #category : 'instance creation' }
ZnCharacterWriteStream class >> on: aBinaryStream [
	^ self new setBytes: aBinaryStream
]

{ #category : 'instance creation' }
ZnCharacterWriteStream class >> on: aBinaryStream encoding: anEncoding [
	^ (self on: aBinaryStream) encoder: anEncoding asZnCharacterEncoder
]

{ #category : 'writing' }
ZnCharacterWriteStream >> nextPut: aCharacter [
	(encoder isNil and: [ aCharacter isAscii ])
		ifTrue: [ bytes nextPut: aCharacter codePoint ]
		ifFalse: [ self encoder nextPut: aCharacter toStream: bytes ].
	^ aCharacter
]

{ #category : 'writing' }
ZnCharacterWriteStream >> nextPutAll: aCollection [
	bytes nextPutAll: (self encoder encodeString:
		(aCollection isString ifTrue: [ aCollection ] ifFalse: [ String withAll: aCollection ])).
	^ aCollection
]

{ #category : 'writing' }
ZnCharacterWriteStream >> flush [
	bytes flush
]

{ #category : 'writing' }
ZnCharacterWriteStream >> truncate [
	bytes truncate
]

{ #category : 'positioning' }
ZnCharacterWriteStream >> position [
	^ bytes position
]

{ #category : 'positioning' }
ZnCharacterWriteStream >> position: anInteger [
	bytes position: anInteger
]

{ #category : 'positioning' }
ZnCharacterWriteStream >> setToEnd [
	bytes setToEnd
]

{ #category : 'closing' }
ZnCharacterWriteStream >> close [
	bytes close
]

{ #category : 'closing' }
ZnCharacterWriteStream >> closed [
	^ bytes closed
]

{ #category : 'accessing' }
ZnCharacterWriteStream >> wrappedStream [
	^ bytes
]

{ #category : 'accessing' }
ZnCharacterWriteStream >> encoder [
	^ encoder ifNil: [ ZnUTF8Encoder new ]
]

{ #category : 'accessing' }
ZnCharacterWriteStream >> encoder: anEncoder [
	encoder := anEncoder
]

{ #category : 'private' }
ZnCharacterWriteStream >> setBytes: aBinaryStream [
	bytes := aBinaryStream
]

{ #category : 'private' }
ZnCharacterWriteStream >> collectionSpecies [
	^ String
]
