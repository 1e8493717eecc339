"
A breakpoint. There is no debugger, so unless it is handled it ends the program with a stack trace.
"
Class {
	#name : 'Halt',
	#superclass : 'UnhandledException',
	#package : 'Exceptions'
}

{ #category : 'signalling' }
Halt class >> now [
	^ self signal
]
