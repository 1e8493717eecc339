"
Applies a block to two operands.
"
Class {
	#name : 'OperatorNode',
	#superclass : 'Object',
	#instVars : [ 'operation', 'left', 'right' ],
	#package : 'Everyday'
}

{ #category : 'initialization' }
OperatorNode >> operation: aOperation left: aLeft right: aRight [
	operation := aOperation.
	left := aLeft.
	right := aRight
]

{ #category : 'evaluating' }
OperatorNode >> valueIn: scope [
	^ operation value: (left valueIn: scope) value: (right valueIn: scope)
]
