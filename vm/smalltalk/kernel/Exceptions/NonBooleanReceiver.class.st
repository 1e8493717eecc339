"
A condition was neither true nor false.
"
Class {
	#name : 'NonBooleanReceiver',
	#superclass : 'Error',
	#instVars : [ 'object' ],
	#package : 'Exceptions'
}

{ #category : 'accessing' }
NonBooleanReceiver >> object [
	^ object
]

{ #category : 'accessing' }
NonBooleanReceiver >> object: anObject [
	object := anObject
]
