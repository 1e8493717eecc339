"
A handler tried to resume an exception that is not resumable.
"
Class {
	#name : 'IllegalResumeAttempt',
	#superclass : 'Exception',
	#package : 'Exceptions'
}

{ #category : 'testing' }
IllegalResumeAttempt >> isResumable [
	^ false
]
