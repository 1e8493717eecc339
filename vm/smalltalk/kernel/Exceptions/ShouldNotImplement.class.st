"
An inherited message makes no sense for this receiver.
"
Class {
	#name : 'ShouldNotImplement',
	#superclass : 'SelectorException',
	#package : 'Exceptions'
}

{ #category : 'private' }
ShouldNotImplement class >> complaint [
	^ 'is not appropriate for this object'
]
