"
Signalled when no handler takes an exception.
"
Class {
	#name : 'UnhandledError',
	#superclass : 'UnhandledException',
	#instVars : [ 'exception' ],
	#package : 'Exceptions'
}

{ #category : 'signalling' }
UnhandledError class >> signalForException: anException [
	^ self new exception: anException; signal
]

{ #category : 'accessing' }
UnhandledError >> exception [
	^ exception
]

{ #category : 'accessing' }
UnhandledError >> exception: anException [
	exception := anException
]

{ #category : 'testing' }
UnhandledError >> isResumable [
	^ exception isResumable
]
