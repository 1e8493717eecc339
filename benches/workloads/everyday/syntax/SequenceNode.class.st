"
Answers its last term.
"
Class {
	#name : 'SequenceNode',
	#superclass : 'Object',
	#instVars : [ 'terms' ],
	#package : 'Everyday'
}

{ #category : 'initialization' }
SequenceNode >> terms: aTerms [
	terms := aTerms
]

{ #category : 'evaluating' }
SequenceNode >> valueIn: scope [
	^ terms inject: 0 into: [ :last :each | each valueIn: scope ]
]
