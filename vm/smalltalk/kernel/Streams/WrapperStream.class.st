"
Passes everything on to another stream.
"
Class {
	#name : 'WrapperStream',
	#superclass : 'Stream',
	#instVars : [ 'stream' ],
	#package : 'Streams'
}

{ #category : 'instance creation' }
WrapperStream class >> on: aStream [
	^ self new setStream: aStream
]

{ #category : 'instance creation' }
WrapperStream class >> on: aStream do: aBlock [
	^ [ aBlock value: (self on: aStream) ] ensure: [ aStream flush ]
]

{ #category : 'accessing' }
WrapperStream >> wrappedStream [
	^ stream
]

{ #category : 'accessing' }
WrapperStream >> position [
	^ stream position
]

{ #category : 'accessing' }
WrapperStream >> position: anInteger [
	stream position: anInteger
]

{ #category : 'accessing' }
WrapperStream >> isBinary [
	^ stream isBinary
]

{ #category : 'accessing' }
WrapperStream >> collectionSpecies [
	^ stream collectionSpecies
]

{ #category : 'accessing' }
WrapperStream >> sizeBuffer: size [
	"Streams on files have buffers of their own."
]

{ #category : 'reading' }
WrapperStream >> atEnd [
	^ stream atEnd
]

{ #category : 'reading' }
WrapperStream >> next [
	^ stream next
]

{ #category : 'reading' }
WrapperStream >> peek [
	^ stream peek
]

{ #category : 'reading' }
WrapperStream >> back [
	^ stream back
]

{ #category : 'reading' }
WrapperStream >> contents [
	^ stream contents
]

{ #category : 'writing' }
WrapperStream >> nextPut: anObject [
	^ stream nextPut: anObject
]

{ #category : 'writing' }
WrapperStream >> flush [
	stream flush
]

{ #category : 'writing' }
WrapperStream >> close [
	stream close
]

{ #category : 'writing' }
WrapperStream >> closed [
	^ stream closed
]

{ #category : 'private' }
WrapperStream >> setStream: aStream [
	stream := aStream
]
