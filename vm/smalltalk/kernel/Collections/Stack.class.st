"
Last in, first out. Enumeration starts at the top.
"
Class {
	#name : 'Stack',
	#superclass : 'OrderedCollection',
	#package : 'Collections'
}

{ #category : 'accessing' }
Stack >> push: anObject [
	^ self addFirst: anObject
]

{ #category : 'accessing' }
Stack >> pop [
	^ self removeFirst
]

{ #category : 'accessing' }
Stack >> top [
	^ self emptyCheck first
]
