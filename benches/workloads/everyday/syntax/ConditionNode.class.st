"
Chooses a branch.
"
Class {
	#name : 'ConditionNode',
	#superclass : 'Object',
	#instVars : [ 'test', 'yes', 'no' ],
	#package : 'Everyday'
}

{ #category : 'initialization' }
ConditionNode >> test: aTest yes: aYes no: aNo [
	test := aTest.
	yes := aYes.
	no := aNo
]

{ #category : 'evaluating' }
ConditionNode >> valueIn: scope [
	^ ((test valueIn: scope) ifTrue: [ yes ] ifFalse: [ no ]) valueIn: scope
]
