"
A method is yet to be written.
"
Class {
	#name : 'NotYetImplemented',
	#superclass : 'SelectorException',
	#package : 'Exceptions'
}

{ #category : 'private' }
NotYetImplemented class >> complaint [
	^ 'is not yet implemented'
]
