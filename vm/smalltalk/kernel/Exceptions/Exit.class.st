"
A request to end the program. Unless it is handled, its message is printed and the program ends.
"
Class {
	#name : 'Exit',
	#superclass : 'Exception',
	#instVars : [ 'status' ],
	#package : 'Exceptions'
}

{ #category : 'instance creation' }
Exit class >> status: anInteger [
	^ self new status: anInteger
]

{ #category : 'instance creation' }
Exit class >> success [
	^ self status: 0
]

{ #category : 'instance creation' }
Exit class >> failure [
	^ self status: 1
]

{ #category : 'signalling' }
Exit class >> signalSuccess [
	^ self success signal
]

{ #category : 'signalling' }
Exit class >> signalSuccess: aString [
	^ self success signal: aString
]

{ #category : 'signalling' }
Exit class >> signalFailure [
	^ self failure signal
]

{ #category : 'signalling' }
Exit class >> signalFailure: aString [
	^ self failure signal: aString
]

{ #category : 'accessing' }
Exit >> status [
	^ status
]

{ #category : 'accessing' }
Exit >> status: anInteger [
	status := anInteger
]

{ #category : 'accessing' }
Exit >> isSuccess [
	^ status = 0
]

{ #category : 'handling' }
Exit >> defaultAction [
	self messageText ifNotEmpty: [ :text |
		(self isSuccess ifTrue: [ Stdio stdout ] ifFalse: [ Stdio stderr ]) nextPutAll: text; lf ].
	Smalltalk exit: status
]
