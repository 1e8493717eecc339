"
Makes a closure.
"
Class {
	#name : 'FunctionNode',
	#superclass : 'Object',
	#instVars : [ 'parameters', 'body' ],
	#package : 'Everyday'
}

{ #category : 'initialization' }
FunctionNode >> parameters: aParameters body: aBody [
	parameters := aParameters.
	body := aBody
]

{ #category : 'evaluating' }
FunctionNode >> valueIn: scope [
	^ [ :values |
		| inner |
		inner := Scope new parent: scope.
		parameters with: values do: [ :name :value | inner at: name put: value ].
		body valueIn: inner ]
]
