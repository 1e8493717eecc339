"
A tree-walking interpreter for a small language with closures.
"
Class {
	#name : 'Evaluator',
	#superclass : 'EverydayProgram',
	#instVars : [ 'operations', 'program' ],
	#package : 'Everyday'
}

{ #category : 'initialization' }
Evaluator >> initialize [
	super initialize.
	operations := Dictionary new
		at: #plus put: [ :a :b | a + b ];
		at: #minus put: [ :a :b | a - b ];
		at: #times put: [ :a :b | a * b ];
		at: #mod put: [ :a :b | a \\ b ];
		at: #less put: [ :a :b | a < b ];
		at: #same put: [ :a :b | a = b ];
		yourself.
	program := self treeFor: #(do
		(set fib (fn (n) (if (less n 2) n (plus (fib (minus n 1)) (fib (minus n 2))))))
		(set gcd (fn (a b) (if (same b 0) a (gcd b (mod a b)))))
		(set adder (fn (k) (fn (x) (plus x k))))
		(set sum (fib 21))
		(set i 1)
		(while (less i 8000) (do
			(set sum (mod ((adder (gcd (times i 7) 360)) (times sum 3)) 1000003))
			(set i (plus i 1))))
		sum)
]

{ #category : 'running' }
Evaluator >> expected [
	^ 462999
]

{ #category : 'running' }
Evaluator >> run [
	^ program valueIn: Scope new
]

{ #category : 'private' }
Evaluator >> treeFor: form [
	| parts |
	form isNumber ifTrue: [ ^ LiteralNode new value: form ].
	form isSymbol ifTrue: [ ^ VariableNode new name: form ].
	form first = #set ifTrue: [
		^ AssignmentNode new name: form second term: (self treeFor: form third) ].
	form first = #fn ifTrue: [
		^ FunctionNode new parameters: form second body: (self treeFor: form third) ].
	parts := form allButFirst collect: [ :each | self treeFor: each ].
	form first = #do ifTrue: [ ^ SequenceNode new terms: parts ].
	form first = #while ifTrue: [ ^ LoopNode new test: parts first body: parts second ].
	form first = #if ifTrue: [
		^ ConditionNode new test: parts first yes: parts second no: parts third ].
	^ operations
		at: form first
		ifPresent: [ :each | OperatorNode new operation: each left: parts first right: parts second ]
		ifAbsent: [ CallNode new callee: (self treeFor: form first) operands: parts ]
]
