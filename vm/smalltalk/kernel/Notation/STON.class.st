"
Smalltalk Object Notation: JSON with symbols, class tags and references to shared objects. A class
chooses its form with stonOn: and fromSton:.
"
Class {
	#name : 'STON',
	#superclass : 'Object',
	#package : 'Notation'
}

{ #category : 'reading' }
STON class >> reader [
	^ STONReader new
]

{ #category : 'reading' }
STON class >> fromStream: aStream [
	^ (self reader on: aStream) next
]

{ #category : 'reading' }
STON class >> fromString: aString [
	^ self fromStream: aString readStream
]

{ #category : 'writing' }
STON class >> writer [
	^ STONWriter new
]

{ #category : 'writing' }
STON class >> jsonWriter [
	^ STONWriter new jsonMode: true; referencePolicy: #ignore
]

{ #category : 'writing' }
STON class >> put: anObject onStream: aStream [
	(self writer on: aStream) nextPut: anObject
]

{ #category : 'writing' }
STON class >> put: anObject onStreamPretty: aStream [
	(self writer on: aStream) prettyPrint: true; nextPut: anObject
]

{ #category : 'writing' }
STON class >> put: anObject asJsonOnStream: aStream [
	(self jsonWriter on: aStream) nextPut: anObject
]

{ #category : 'writing' }
STON class >> put: anObject asJsonOnStreamPretty: aStream [
	(self jsonWriter on: aStream) prettyPrint: true; nextPut: anObject
]

{ #category : 'writing' }
STON class >> toString: anObject [
	^ String streamContents: [ :stream | self put: anObject onStream: stream ]
]

{ #category : 'writing' }
STON class >> toStringPretty: anObject [
	^ String streamContents: [ :stream | self put: anObject onStreamPretty: stream ]
]

{ #category : 'writing' }
STON class >> toJsonString: anObject [
	^ STONJSON toString: anObject
]

{ #category : 'writing' }
STON class >> toJsonStringPretty: anObject [
	^ STONJSON toStringPretty: anObject
]

{ #category : 'accessing' }
STON class >> listClass [
	^ Array
]

{ #category : 'accessing' }
STON class >> mapClass [
	^ Dictionary
]
