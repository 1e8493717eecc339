"
A value in a DoubleLinkedList.
"
Class {
	#name : 'DoubleLink',
	#superclass : 'Object',
	#instVars : [ 'value', 'nextLink', 'previousLink' ],
	#package : 'Collections'
}

{ #category : 'instance creation' }
DoubleLink class >> value: anObject [
	^ self new value: anObject
]

{ #category : 'accessing' }
DoubleLink >> value [
	^ value
]

{ #category : 'accessing' }
DoubleLink >> value: anObject [
	value := anObject
]

{ #category : 'accessing' }
DoubleLink >> nextLink [
	^ nextLink
]

{ #category : 'accessing' }
DoubleLink >> nextLink: aLink [
	nextLink := aLink
]

{ #category : 'accessing' }
DoubleLink >> previousLink [
	^ previousLink
]

{ #category : 'accessing' }
DoubleLink >> previousLink: aLink [
	previousLink := aLink
]

{ #category : 'converting' }
DoubleLink >> asDoubleLink [
	^ self
]
