"
A class has no instance variable of this name.
"
Class {
	#name : 'InstanceVariableNotFound',
	#superclass : 'NotFound',
	#package : 'Exceptions'
}

{ #category : 'accessing' }
InstanceVariableNotFound >> instVarName [
	^ object
]
