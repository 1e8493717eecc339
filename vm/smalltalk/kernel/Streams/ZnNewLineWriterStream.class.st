"
Writes each CR, LF or CRLF as one kind of line end: the platform's, unless another is chosen.
"
Class {
	#name : 'ZnNewLineWriterStream',
	#superclass : 'WrapperStream',
	#instVars : [ 'lineEnding', 'afterCr' ],
	#package : 'Streams'
}

{ #category : 'accessing' }
ZnNewLineWriterStream >> initialize [
	self forPlatformLineEnding
]

{ #category : 'accessing' }
ZnNewLineWriterStream >> forCr [
	lineEnding := String cr
]

{ #category : 'accessing' }
ZnNewLineWriterStream >> forLf [
	lineEnding := String lf
]

{ #category : 'accessing' }
ZnNewLineWriterStream >> forCrLf [
	lineEnding := String crlf
]

{ #category : 'accessing' }
ZnNewLineWriterStream >> forPlatformLineEnding [
	lineEnding := OSPlatform current lineEnding
]

{ #category : 'writing' }
ZnNewLineWriterStream >> newLine [
	stream nextPutAll: lineEnding
]

{ #category : 'writing' }
ZnNewLineWriterStream >> nextPut: aCharacter [
	aCharacter == Character lf
		ifTrue: [ afterCr == true ifFalse: [ self newLine ] ]
		ifFalse: [
			aCharacter == Character cr
				ifTrue: [ self newLine ]
				ifFalse: [ stream nextPut: aCharacter ] ].
	afterCr := aCharacter == Character cr.
	^ aCharacter
]
