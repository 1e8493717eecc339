"
A notification that counts as an error unless it is handled.
"
Class {
	#name : 'Warning',
	#superclass : 'Notification',
	#package : 'Exceptions'
}

{ #category : 'handling' }
Warning >> defaultAction [
	^ UnhandledError new exception: self; signal
]
