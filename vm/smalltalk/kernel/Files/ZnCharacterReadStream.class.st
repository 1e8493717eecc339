"
Reads characters from a stream of UTF-8, and drops a byte-order mark. The name is that of Pharo's
class.
"
Class {
	#name : 'ZnCharacterReadStream',
	#superclass : 'Stream',
	#instVars : [ 'bytes', 'characters', 'undecoded', 'offset', 'encoder' ],
	#package : 'Files'
}

{ #category : 'instance creation' }
ZnCharacterReadStream class >> on: aBinaryStream [
	^ self new setBytes: aBinaryStream
]

{ #category : 'instance creation' }
ZnCharacterReadStream class >> on: aBinaryStream encoding: anEncoding [
	^ (self on: aBinaryStream) encoder: anEncoding asZnCharacterEncoder
]

{ #category : 'reading' }
ZnCharacterReadStream >> atEnd [
	[ characters atEnd ] whileTrue: [
		(bytes atEnd and: [ undecoded isEmpty ]) ifTrue: [ ^ true ].
		self encoder class == ZnUTF8Encoder
			ifTrue: [ self decodeMore ]
			ifFalse: [ self decodeOne ] ].
	^ false
]

{ #category : 'reading' }
ZnCharacterReadStream >> next [
	^ self atEnd ifFalse: [ characters next ]
]

{ #category : 'reading' }
ZnCharacterReadStream >> peek [
	^ self atEnd ifFalse: [ characters peek ]
]

{ #category : 'reading' }
ZnCharacterReadStream >> upToEnd [
	^ String streamContents: [ :text |
		[ self atEnd ] whileFalse: [ text nextPutAll: characters upToEnd ] ]
]

{ #category : 'reading' }
ZnCharacterReadStream >> contents [
	^ self upToEnd
]

{ #category : 'reading' }
ZnCharacterReadStream >> nextLine [
	"Most lines end within what is decoded. A CR at its very end may be half of a CRLF."

	^ (self atEnd not and: [ characters indexOfLineBreak between: 1 and: characters size - 1 ])
		ifTrue: [ characters nextLine ]
		ifFalse: [ super nextLine ]
]

{ #category : 'positioning' }
ZnCharacterReadStream >> position [
	"In bytes."

	^ offset - (self encoder encodedByteCountForString: (characters peek: characters size))
]

{ #category : 'positioning' }
ZnCharacterReadStream >> position: anInteger [
	bytes position: anInteger.
	self setBytes: bytes.
	offset := anInteger
]

{ #category : 'positioning' }
ZnCharacterReadStream >> reset [
	self position: 0
]

{ #category : 'closing' }
ZnCharacterReadStream >> close [
	bytes close
]

{ #category : 'closing' }
ZnCharacterReadStream >> closed [
	^ bytes closed
]

{ #category : 'accessing' }
ZnCharacterReadStream >> wrappedStream [
	^ bytes
]

{ #category : 'accessing' }
ZnCharacterReadStream >> encoder [
	^ encoder ifNil: [ encoder := ZnUTF8Encoder new ]
]

{ #category : 'accessing' }
ZnCharacterReadStream >> encoder: anEncoder [
	encoder := anEncoder
]

{ #category : 'private' }
ZnCharacterReadStream >> setBytes: aBinaryStream [
	bytes := aBinaryStream.
	characters := '' readStream.
	undecoded := #[].
	offset := 0
]

{ #category : 'private' }
ZnCharacterReadStream >> collectionSpecies [
	^ String
]

{ #category : 'private' }
ZnCharacterReadStream >> decodeMore [
	"A block of bytes may end inside a character, whose start then waits for the next block."

	| block text isLast |
	isLast := bytes atEnd.
	block := undecoded , bytes nextAvailable.
	undecoded := #[].
	text := block decodeUtf8.
	text isString ifFalse: [
		(text = 1 and: [ isLast or: [ block size > 3 ] ]) ifTrue: [
			^ ZnInvalidUTF8
				signal: ((bytes respondsTo: #name) ifTrue: [ bytes name , ': ' ] ifFalse: [ '' ])
					, 'the byte at position ' , (offset + 1) printString , ' is not valid UTF-8' ].
		undecoded := block allButFirst: text - 1.
		text := (block first: text - 1) decodeUtf8 ].
	characters := text readStream.
	offset = 0 ifTrue: [ characters peekFor: 16rFEFF asCharacter ].
	offset := offset + block size - undecoded size
]

{ #category : 'private' }
ZnCharacterReadStream >> decodeOne [
	characters := (encoder nextFromStream: bytes) asString readStream.
	offset := bytes position
]
