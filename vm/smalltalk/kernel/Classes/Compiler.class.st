"
Evaluates text. It is what Smalltalk compiler answers.
"
Class {
	#name : 'Compiler',
	#superclass : 'Object',
	#instVars : [ 'source', 'receiver', 'failBlock' ],
	#package : 'Classes'
}

{ #category : 'evaluating' }
Compiler class >> evaluate: aString [
	^ self new evaluate: aString
]

{ #category : 'accessing' }
Compiler >> source: aStringOrStream [
	source := aStringOrStream isString
		ifTrue: [ aStringOrStream ]
		ifFalse: [ aStringOrStream upToEnd ]
]

{ #category : 'accessing' }
Compiler >> receiver: anObject [
	receiver := anObject
]

{ #category : 'accessing' }
Compiler >> failBlock: aBlock [
	failBlock := aBlock
]

{ #category : 'accessing' }
Compiler >> logged: aBoolean [
	"There is no change log."
]

{ #category : 'evaluating' }
Compiler >> evaluate: aString [
	^ self source: aString; evaluate
]

{ #category : 'evaluating' }
Compiler >> evaluate [
	| method |
	method := receiver class basicCompileDoIt: source.
	method isString ifTrue: [
		^ failBlock ifNil: [ CodeError signal: method ] ifNotNil: [ failBlock value ] ].
	^ receiver withArgs: #() executeMethod: method
]
