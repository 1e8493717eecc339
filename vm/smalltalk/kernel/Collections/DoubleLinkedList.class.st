"
A list that adds and removes at any link in constant time. Adding answers the link.
"
Class {
	#name : 'DoubleLinkedList',
	#superclass : 'Collection',
	#instVars : [ 'head', 'tail' ],
	#package : 'Collections'
}

{ #category : 'accessing' }
DoubleLinkedList >> firstLink [
	^ head ifNil: [ self errorEmptyCollection ]
]

{ #category : 'accessing' }
DoubleLinkedList >> lastLink [
	^ tail ifNil: [ self errorEmptyCollection ]
]

{ #category : 'accessing' }
DoubleLinkedList >> first [
	^ self firstLink value
]

{ #category : 'accessing' }
DoubleLinkedList >> last [
	^ self lastLink value
]

{ #category : 'testing' }
DoubleLinkedList >> isEmpty [
	^ head isNil
]

{ #category : 'adding' }
DoubleLinkedList >> add: anObject [
	^ self addLast: anObject
]

{ #category : 'adding' }
DoubleLinkedList >> addFirst: anObject [
	^ self insert: anObject after: nil before: head
]

{ #category : 'adding' }
DoubleLinkedList >> addLast: anObject [
	^ self insert: anObject after: tail before: nil
]

{ #category : 'adding' }
DoubleLinkedList >> add: anObject afterLink: aLink [
	^ self insert: anObject after: aLink before: aLink nextLink
]

{ #category : 'adding' }
DoubleLinkedList >> add: anObject beforeLink: aLink [
	^ self insert: anObject after: aLink previousLink before: aLink
]

{ #category : 'removing' }
DoubleLinkedList >> removeFirst [
	^ self removeLink: self firstLink
]

{ #category : 'removing' }
DoubleLinkedList >> removeLast [
	^ self removeLink: self lastLink
]

{ #category : 'removing' }
DoubleLinkedList >> removeLink: aLink [
	self connect: aLink previousLink to: aLink nextLink.
	^ aLink previousLink: nil; nextLink: nil
]

{ #category : 'removing' }
DoubleLinkedList >> removeAll [
	head := tail := nil
]

{ #category : 'enumerating' }
DoubleLinkedList >> do: aBlock [
	self linksDo: [ :each | aBlock value: each value ]
]

{ #category : 'enumerating' }
DoubleLinkedList >> reverseDo: aBlock [
	self reverseLinksDo: [ :each | aBlock value: each value ]
]

{ #category : 'enumerating' }
DoubleLinkedList >> linksDo: aBlock [
	self from: head following: [ :link | link nextLink ] do: aBlock
]

{ #category : 'enumerating' }
DoubleLinkedList >> reverseLinksDo: aBlock [
	self from: tail following: [ :link | link previousLink ] do: aBlock
]

{ #category : 'copying' }
DoubleLinkedList >> postCopy [
	| values |
	values := self asArray.
	self removeAll; addAll: values
]

{ #category : 'private' }
DoubleLinkedList >> connect: left to: right [
	left ifNil: [ head := right ] ifNotNil: [ left nextLink: right ].
	right ifNil: [ tail := left ] ifNotNil: [ right previousLink: left ]
]

{ #category : 'private' }
DoubleLinkedList >> insert: anObject after: left before: right [
	| link |
	link := anObject asDoubleLink.
	self connect: left to: link; connect: link to: right.
	^ link
]

{ #category : 'private' }
DoubleLinkedList >> from: start following: nextBlock do: aBlock [
	| link |
	link := start.
	[ link isNil ] whileFalse: [
		aBlock value: link.
		link := nextBlock value: link ]
]
