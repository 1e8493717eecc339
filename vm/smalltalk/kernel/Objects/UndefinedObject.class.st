"
The class of nil.
"
Class {
	#name : 'UndefinedObject',
	#superclass : 'Object',
	#package : 'Objects'
}

{ #category : 'testing' }
UndefinedObject >> isNil [
	^ true
]

{ #category : 'testing' }
UndefinedObject >> notNil [
	^ false
]

{ #category : 'testing' }
UndefinedObject >> ifNil: aBlock [
	^ aBlock value
]

{ #category : 'testing' }
UndefinedObject >> ifNotNil: aBlock [
	^ self
]

{ #category : 'testing' }
UndefinedObject >> ifNil: nilBlock ifNotNil: aBlock [
	^ nilBlock value
]

{ #category : 'testing' }
UndefinedObject >> ifNotNil: aBlock ifNil: nilBlock [
	^ nilBlock value
]

{ #category : 'printing' }
UndefinedObject >> printString [
	^ 'nil'
]

{ #category : 'sent by the VM' }
UndefinedObject >> signalStackOverflow [
	^ StackOverflow signal: 'the stack is full; the recursion may be endless'
]
