"
A failure after which a handler may let the test go on.
"
Class {
	#name : 'ResumableTestFailure',
	#superclass : 'TestFailure',
	#package : 'SUnit'
}

{ #category : 'testing' }
ResumableTestFailure >> isResumable [
	^ true
]
