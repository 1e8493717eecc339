"
Each of my subclasses is a variable that has a value while a block runs, in that process alone.
"
Class {
	#name : 'DynamicVariable',
	#superclass : 'ProcessSpecificVariable',
	#package : 'Processes'
}

{ #category : 'accessing' }
DynamicVariable class >> value: anObject during: aBlock [
	^ self soleInstance value: anObject during: aBlock
]

{ #category : 'accessing' }
DynamicVariable >> value: anObject during: aBlock [
	| environment old |
	environment := Processor activeProcess environment.
	old := self valueOrNil.
	^ [
		environment at: self put: anObject.
		aBlock value ] ensure: [ environment at: self put: old ]
]
