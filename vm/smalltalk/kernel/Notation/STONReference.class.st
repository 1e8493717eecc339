"
Stands in for an object that is referred to while it is still being read.
"
Class {
	#name : 'STONReference',
	#superclass : 'Object',
	#instVars : [ 'index' ],
	#package : 'Notation'
}

{ #category : 'accessing' }
STONReference class >> index: anInteger [
	^ self new index: anInteger
]

{ #category : 'accessing' }
STONReference >> index [
	^ index
]

{ #category : 'accessing' }
STONReference >> index: anInteger [
	index := anInteger
]
