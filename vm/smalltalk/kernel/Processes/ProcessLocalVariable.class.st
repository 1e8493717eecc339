"
Each of my subclasses is a variable with a value of its own in every process.
"
Class {
	#name : 'ProcessLocalVariable',
	#superclass : 'ProcessSpecificVariable',
	#package : 'Processes'
}

{ #category : 'accessing' }
ProcessLocalVariable class >> value: anObject [
	self soleInstance value: anObject
]

{ #category : 'accessing' }
ProcessLocalVariable >> value: anObject [
	Processor activeProcess environment at: self put: anObject
]
