"
A number.
"
Class {
	#name : 'LiteralNode',
	#superclass : 'Object',
	#instVars : [ 'value' ],
	#package : 'Everyday'
}

{ #category : 'initialization' }
LiteralNode >> value: aValue [
	value := aValue
]

{ #category : 'evaluating' }
LiteralNode >> valueIn: scope [
	^ value
]
