"
The cell behind a global, a class variable or a script variable. Only the VM changes it, so its
slots have no names.
"
Class {
	#name : 'VariableBinding',
	#superclass : 'Object',
	#package : 'Methods'
}

{ #category : 'accessing' }
VariableBinding >> key [
	^ self name
]

{ #category : 'accessing' }
VariableBinding >> value [
	<primitive: 751>
]

{ #category : 'accessing' }
VariableBinding >> readUndeclared [
	^ VariableNotDeclared signal: 'the variable ' , self name , ' is not defined'
]

{ #category : 'accessing' }
VariableBinding >> name [
	<primitive: 750>
]

{ #category : 'accessing' }
VariableBinding >> value: anObject [
	<primitive: 748>
	^ self primitiveFailed
]

{ #category : 'accessing' }
VariableBinding >> read [
	^ self value
]

{ #category : 'accessing' }
VariableBinding >> write: anObject [
	^ self value: anObject
]

{ #category : 'testing' }
VariableBinding >> isVariableBinding [
	^ true
]
