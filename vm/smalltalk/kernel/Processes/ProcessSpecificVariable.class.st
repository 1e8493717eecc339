"
A variable that has a value of its own in each process. A subclass stands for its sole instance.
"
Class {
	#name : 'ProcessSpecificVariable',
	#superclass : 'Object',
	#classInstVars : [ 'soleInstance' ],
	#package : 'Processes'
}

{ #category : 'accessing' }
ProcessSpecificVariable class >> soleInstance [
	^ soleInstance ifNil: [ soleInstance := self new ]
]

{ #category : 'accessing' }
ProcessSpecificVariable class >> value [
	^ self soleInstance value
]

{ #category : 'accessing' }
ProcessSpecificVariable >> value [
	^ self valueOrNil ifNil: [ self default ]
]

{ #category : 'accessing' }
ProcessSpecificVariable >> valueOrNil [
	^ Processor activeProcess environment at: self ifAbsent: [ nil ]
]

{ #category : 'accessing' }
ProcessSpecificVariable >> default [
	^ nil
]
