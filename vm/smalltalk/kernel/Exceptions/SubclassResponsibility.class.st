"
An abstract method was run.
"
Class {
	#name : 'SubclassResponsibility',
	#superclass : 'SelectorException',
	#package : 'Exceptions'
}

{ #category : 'private' }
SubclassResponsibility class >> complaint [
	^ 'is abstract, and should have been overridden'
]
