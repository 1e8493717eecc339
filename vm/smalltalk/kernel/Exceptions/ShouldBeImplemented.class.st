"
A method is only a stub.
"
Class {
	#name : 'ShouldBeImplemented',
	#superclass : 'SelectorException',
	#package : 'Exceptions'
}

{ #category : 'private' }
ShouldBeImplemented class >> complaint [
	^ 'should have been implemented'
]
