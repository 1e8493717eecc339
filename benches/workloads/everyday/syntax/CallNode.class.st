"
Calls a closure.
"
Class {
	#name : 'CallNode',
	#superclass : 'Object',
	#instVars : [ 'callee', 'operands' ],
	#package : 'Everyday'
}

{ #category : 'initialization' }
CallNode >> callee: aCallee operands: aOperands [
	callee := aCallee.
	operands := aOperands
]

{ #category : 'evaluating' }
CallNode >> valueIn: scope [
	^ (callee valueIn: scope) value: (operands collect: [ :each | each valueIn: scope ])
]
