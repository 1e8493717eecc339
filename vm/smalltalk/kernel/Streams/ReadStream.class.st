"
Reads a sequence.
"
Class {
	#name : 'ReadStream',
	#superclass : 'PositionableStream',
	#package : 'Streams'
}

{ #category : 'instance creation' }
ReadStream class >> on: aSequence from: first to: last [
	^ (self on: aSequence) from: first to: last
]

{ #category : 'writing' }
ReadStream >> nextPut: anObject [
	^ self shouldNotImplement
]

{ #category : 'private' }
ReadStream >> from: first to: last [
	position := first - 1.
	readLimit := last min: collection size
]
