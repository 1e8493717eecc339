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

{ #category : 'accessing' }
NullStream >> position: anInteger [
	position := anInteger
]

{ #category : 'accessing' }
NullStream >> reset [
	position := 0
]

{ #category : 'accessing' }
NullStream >> contents [
	^ self shouldNotImplement
]

{ #category : 'accessing' }
NullStream >> next [
	^ nil
]

{ #category : 'accessing' }
NullStream >> peek [
	^ nil
]

{ #category : 'accessing' }
NullStream >> atEnd [
	^ false
]

{ #category : 'writing' }
NullStream >> nextPut: anObject [
	position := position + 1.
	^ anObject
]
