"
Repeats while the test holds.
"
Class {
	#name : 'LoopNode',
	#superclass : 'Object',
	#instVars : [ 'test', 'body' ],
	#package : 'Everyday'
}

{ #category : 'initialization' }
LoopNode >> test: aTest body: aBody [
	test := aTest.
	body := aBody
]

{ #category : 'evaluating' }
LoopNode >> valueIn: scope [
	[ test valueIn: scope ] whileTrue: [ body valueIn: scope ].
	^ 0
]
