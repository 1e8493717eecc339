"
Signalled when no handler takes an exception. If none takes me either, the program ends with a
report.
"
Class {
	#name : 'UnhandledError',
	#superclass : 'Exception',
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
	^ false
]

{ #category : 'handling' }
UnhandledError >> defaultAction [
	Processor activeProcess failWith: exception
]
