"
Each of my subclasses is a variable with a value of its own in every process.
"
Class {
	#name : 'ProcessLocalVariable',
	#superclass : 'Object',
	#package : 'Processes'
}

{ #category : 'accessing' }
ProcessLocalVariable class >> value [
	^ Processor activeProcess environment at: self ifAbsent: [ self new default ]
]

{ #category : 'accessing' }
ProcessLocalVariable class >> value: anObject [
	Processor activeProcess environment at: self put: anObject
]

{ #category : 'accessing' }
ProcessLocalVariable >> default [
	^ nil
]
