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
	^ self on: (aSequence copyFrom: first to: (last min: aSequence size))
]

{ #category : 'writing' }
ReadStream >> nextPut: anObject [
	^ self shouldNotImplement
]
