"
An instance variable, for reflection. Facet has no other kind of slot.
"
Class {
	#name : 'InstanceVariableSlot',
	#superclass : 'Object',
	#instVars : [ 'name', 'definingClass' ],
	#package : 'Classes'
}

{ #category : 'instance creation' }
InstanceVariableSlot class >> named: aSymbol in: aClass [
	^ self new setName: aSymbol definingClass: aClass
]

{ #category : 'accessing' }
InstanceVariableSlot >> name [
	^ name
]

{ #category : 'accessing' }
InstanceVariableSlot >> definingClass [
	^ definingClass
]

{ #category : 'accessing' }
InstanceVariableSlot >> owningClass [
	^ definingClass
]

{ #category : 'accessing' }
InstanceVariableSlot >> index [
	^ definingClass instVarIndexFor: name
]

{ #category : 'accessing' }
InstanceVariableSlot >> isVisible [
	^ true
]

{ #category : 'accessing' }
InstanceVariableSlot >> read: anObject [
	^ anObject instVarAt: self index
]

{ #category : 'accessing' }
InstanceVariableSlot >> write: value to: anObject [
	^ anObject instVarAt: self index put: value
]

{ #category : 'converting' }
InstanceVariableSlot >> asSymbol [
	^ name
]

{ #category : 'comparing' }
InstanceVariableSlot >> = anObject [
	^ self class == anObject class and: [ name = anObject name ]
]

{ #category : 'comparing' }
InstanceVariableSlot >> hash [
	^ name hash
]

{ #category : 'printing' }
InstanceVariableSlot >> printOn: aStream [
	aStream print: name; nextPutAll: ' => InstanceVariableSlot'
]

{ #category : 'private' }
InstanceVariableSlot >> setName: aSymbol definingClass: aClass [
	name := aSymbol.
	definingClass := aClass
]
