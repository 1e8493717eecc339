"
Something went wrong, and the signaller cannot go on.
"
Class {
	#name : 'Error',
	#superclass : 'Exception',
	#package : 'Exceptions'
}

{ #category : 'accessing' }
Error >> isResumable [
	^ false
]
