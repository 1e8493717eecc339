"
Throws away what is written to it, and only counts.
"
Class {
	#name : 'NullStream',
	#superclass : 'Stream',
	#instVars : [ 'position' ],
	#package : 'Streams'
}

{ #category : 'initialization' }
NullStream >> initialize [
	position := 0
]

{ #category : 'accessing' }
NullStream >> position [
	^ position
]

{ #category : 'writing' }
NullStream >> nextPut: anObject [
	position := position + 1.
	^ anObject
]
