"
What Tolk's throw signals: an exit code, as TVM numbers them, and any value.
"
Class {
	#name : 'TolkException',
	#superclass : 'Error',
	#instVars : [ 'code', 'argument' ],
	#package : 'Tolk'
}

{ #category : 'signalling' }
TolkException class >> throw: exitCode with: anObject [
	^ (self new setCode: exitCode argument: anObject) signal
]

{ #category : 'signalling' }
TolkException class >> overflow [
	^ self throw: 4 with: 0
]

{ #category : 'signalling' }
TolkException class >> outOfRange [
	^ self throw: 5 with: 0
]

{ #category : 'signalling' }
TolkException class >> wrongType [
	^ self throw: 7 with: 0
]

{ #category : 'signalling' }
TolkException class >> cellOverflow [
	^ self throw: 8 with: 0
]

{ #category : 'signalling' }
TolkException class >> cellUnderflow [
	^ self throw: 9 with: 0
]

{ #category : 'handling' }
TolkException class >> handles: anException [
	"Each of Tolk's types has selectors of its own, so one that is not understood is a type error."

	^ anException class == self or: [ anException class == MessageNotUnderstood ]
]

{ #category : 'handling' }
TolkException class >> from: anException [
	^ anException class == self ifTrue: [ anException ] ifFalse: [ self new setCode: 7 argument: 0 ]
]

{ #category : 'accessing' }
TolkException >> code [
	^ code
]

{ #category : 'accessing' }
TolkException >> argument [
	^ argument
]

{ #category : 'private' }
TolkException >> setCode: exitCode argument: anObject [
	code := exitCode.
	argument := anObject
]
