"
Names the frame of a method that blocks or handlers may return from.
"
Class {
	#name : 'HomeToken',
	#superclass : 'Object',
	#package : 'Methods'
}

{ #category : 'returning' }
HomeToken >> return: anObject [
	"A ^ in a block sends this."
	<primitive: 670>
	^ BlockCannotReturn signal: 'the method that this block would return from has already returned'
]
