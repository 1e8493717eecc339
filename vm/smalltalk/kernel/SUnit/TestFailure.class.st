"
An assertion of a test does not hold. It is no Error, so that the code under test does not catch it.
"
Class {
	#name : 'TestFailure',
	#superclass : 'Exception',
	#package : 'SUnit'
}

{ #category : 'testing' }
TestFailure >> isResumable [
	^ false
]
