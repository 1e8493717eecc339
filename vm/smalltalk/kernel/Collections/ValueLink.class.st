"
Holds any object in a LinkedList.
"
Class {
	#name : 'ValueLink',
	#superclass : 'Link',
	#instVars : [ 'value' ],
	#package : 'Collections'
}

{ #category : 'instance creation' }
ValueLink class >> value: anObject [
	^ self new value: anObject
]

{ #category : 'accessing' }
ValueLink >> value [
	^ value
]

{ #category : 'accessing' }
ValueLink >> value: anObject [
	value := anObject
]

{ #category : 'printing' }
ValueLink >> printOn: aStream [
	super printOn: aStream.
	aStream
		nextPut: $(;
		print: value;
		nextPut: $)
]

{ #category : 'comparing' }
ValueLink >> = anObject [
	^ self species == anObject species and: [
		value = anObject value and: [ nextLink == anObject nextLink ] ]
]

{ #category : 'comparing' }
ValueLink >> hash [
	^ value hash
]
