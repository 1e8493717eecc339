"
Last in, first out. Enumeration starts at the top.
"
Class {
	#name : 'Stack',
	#superclass : 'LinkedList',
	#instVars : [ 'size' ],
	#package : 'Collections'
}

{ #category : 'accessing' }
Stack >> push: anObject [
	self link: (ValueLink value: anObject) after: nil.
	^ anObject
]

{ #category : 'accessing' }
Stack >> pop [
	^ self removeFirst
]

{ #category : 'accessing' }
Stack >> top [
	^ self emptyCheck first
]

{ #category : 'accessing' }
Stack >> size [
	^ size ifNil: [ 0 ]
]

{ #category : 'removing' }
Stack >> removeLink: aLink [
	super removeLink: aLink.
	size := size - 1.
	^ aLink
]

{ #category : 'removing' }
Stack >> removeAll [
	super removeAll.
	size := 0
]

{ #category : 'private' }
Stack >> link: aLink after: previous [
	super link: aLink after: previous.
	size := self size + 1
]
