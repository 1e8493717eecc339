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
UndefinedObject >> isNotNil [
	^ false
]

{ #category : 'testing' }
UndefinedObject >> isEmptyOrNil [
	^ true
]

{ #category : 'testing' }
UndefinedObject >> isLiteral [
	^ true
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
UndefinedObject >> printOn: aStream [
	aStream nextPutAll: 'nil'
]

{ #category : 'exceptions' }
UndefinedObject >> handles: anException [
	^ false
]

{ #category : 'sent by the VM' }
UndefinedObject >> signalStackOverflow [
	^ StackOverflow signal: 'the stack is full; the recursion may be endless'
]

{ #category : 'sent by the VM' }
UndefinedObject >> signalEndlessPerform [
	^ StackOverflow signal: 'perform: has performed itself 1000 times; its arguments may hold themselves'
]

{ #category : 'sent by the VM' }
UndefinedObject >> contextOfSender [
	"What thisContext compiles to."

	^ Context fromBacktrace: (Smalltalk backtrace: SmallInteger maxVal) skipping: 1
]
