"
Signalled when no handler takes an exception.
"
Class {
	#name : 'UnhandledError',
	#superclass : 'UnhandledException',
	#instVars : [ 'exception' ],
	#package : 'Exceptions'
}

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
