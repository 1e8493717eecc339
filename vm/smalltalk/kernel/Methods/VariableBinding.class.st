"
The cell behind a global, a class variable or a script variable. Only the VM changes it.
"
Class {
	#name : 'VariableBinding',
	#superclass : 'Object',
	#instVars : [ 'name', 'value', 'state' ],
	#package : 'Methods'
}

{ #category : 'accessing' }
VariableBinding >> key [
	^ name
]

{ #category : 'accessing' }
VariableBinding >> value [
	^ value
]

{ #category : 'sent by the VM' }
VariableBinding >> readUndeclared [
	^ Error signal: 'the variable ' , name , ' is not defined'
]
