"
Standard output or standard error, as UTF-8 text.
"
Class {
	#name : 'StandardOutputStream',
	#superclass : 'Stream',
	#instVars : [ 'number' ],
	#package : 'System'
}

{ #category : 'instance creation' }
StandardOutputStream class >> number: anInteger [
	^ self new setNumber: anInteger
]

{ #category : 'writing' }
StandardOutputStream >> nextPut: aCharacter [
	self nextPutAll: aCharacter asString.
	^ aCharacter
]

{ #category : 'writing' }
StandardOutputStream >> nextPutAll: aCollection [
	aCollection isEmpty ifFalse: [
		Smalltalk
			write: (aCollection isString
				ifTrue: [ aCollection ]
				ifFalse: [
					aCollection class == ByteArray
						ifTrue: [ aCollection utf8Decoded ]
						ifFalse: [ String withAll: aCollection ] ])
			to: self number ].
	^ aCollection
]

{ #category : 'writing' }
StandardOutputStream >> print: anObject [
	self nextPutAll: anObject printString
]

{ #category : 'writing' }
StandardOutputStream >> cr [
	"A terminal needs a line feed to end a line."

	self lf
]

{ #category : 'writing' }
StandardOutputStream >> crlf [
	self nextPutAll: String crlf
]

{ #category : 'writing' }
StandardOutputStream >> flush [
	Smalltalk write: '' to: self number
]

{ #category : 'private' }
StandardOutputStream >> number [
	^ number
]

{ #category : 'private' }
StandardOutputStream >> setNumber: anInteger [
	number := anInteger
]

{ #category : 'private' }
StandardOutputStream >> collectionSpecies [
	^ String
]
