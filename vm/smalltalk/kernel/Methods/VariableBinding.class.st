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

{ #category : 'accessing' }
VariableBinding >> readUndeclared [
	^ VariableNotDeclared signal: 'the variable ' , name , ' is not defined'
]

{ #category : 'accessing' }
VariableBinding >> name [
	^ name
]

{ #category : 'accessing' }
VariableBinding >> value: anObject [
	<primitive: 748>
	^ self primitiveFailed
]

{ #category : 'accessing' }
VariableBinding >> read [
	^ value
]

{ #category : 'accessing' }
VariableBinding >> write: anObject [
	^ self value: anObject
]

{ #category : 'testing' }
VariableBinding >> isVariableBinding [
	^ true
]
