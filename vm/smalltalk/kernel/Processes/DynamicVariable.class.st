"
Each of my subclasses is a variable that has a value while a block runs, in that process alone.
"
Class {
	#name : 'DynamicVariable',
	#superclass : 'Object',
	#package : 'Processes'
}

{ #category : 'accessing' }
DynamicVariable class >> value [
	^ Processor activeProcess environment at: self ifAbsent: [ self new default ]
]

{ #category : 'accessing' }
DynamicVariable class >> value: anObject during: aBlock [
	| environment old |
	environment := Processor activeProcess environment.
	old := self value.
	^ [
		environment at: self put: anObject.
		aBlock value ] ensure: [ environment at: self put: old ]
]

{ #category : 'accessing' }
DynamicVariable >> default [
	^ nil
]
