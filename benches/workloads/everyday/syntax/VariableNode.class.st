"
Reads a variable.
"
Class {
	#name : 'VariableNode',
	#superclass : 'Object',
	#instVars : [ 'name' ],
	#package : 'Everyday'
}

{ #category : 'initialization' }
VariableNode >> name: aName [
	name := aName
]

{ #category : 'evaluating' }
VariableNode >> valueIn: scope [
	^ scope at: name
]
