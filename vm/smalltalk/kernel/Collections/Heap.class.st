"
A priority queue: a binary heap whose first element is the least by its sort block, or else by <=.
"
Class {
	#name : 'Heap',
	#superclass : 'Collection',
	#instVars : [ 'elements', 'sortBlock' ],
	#package : 'Collections'
}

{ #category : 'instance creation' }
Heap class >> new: capacity [
	^ self new
]

{ #category : 'instance creation' }
Heap class >> sortBlock: aBlock [
	^ self new sortBlock: aBlock
]

{ #category : 'instance creation' }
Heap class >> withAll: aCollection sortBlock: aBlock [
	^ (self sortBlock: aBlock) addAll: aCollection; yourself
]

{ #category : 'initialization' }
Heap >> initialize [
	elements := OrderedCollection new
]

{ #category : 'accessing' }
Heap >> size [
	^ elements size
]

{ #category : 'accessing' }
Heap >> first [
	^ elements emptyCheck first
]

{ #category : 'accessing' }
Heap >> top [
	^ self first
]

{ #category : 'accessing' }
Heap >> at: index [
	^ elements at: index
]

{ #category : 'accessing' }
Heap >> sortBlock [
	^ sortBlock
]

{ #category : 'accessing' }
Heap >> sortBlock: aBlock [
	sortBlock := aBlock.
	self reSort
]

{ #category : 'accessing' }
Heap >> sort [
	self fullySort
]

{ #category : 'accessing' }
Heap >> sort: aBlock [
	self sortBlock: aBlock; fullySort
]

{ #category : 'adding' }
Heap >> add: anObject [
	elements addLast: anObject.
	self siftUp: elements size.
	^ anObject
]

{ #category : 'removing' }
Heap >> removeFirst [
	^ self emptyCheck removeAt: 1
]

{ #category : 'removing' }
Heap >> removeFirstOrNil [
	^ self isEmpty ifFalse: [ self removeFirst ]
]

{ #category : 'removing' }
Heap >> removeAt: index [
	| removed last |
	removed := elements at: index.
	last := elements removeLast.
	index <= elements size ifTrue: [
		elements at: index put: last.
		self siftDown: index; siftUp: index ].
	^ removed
]

{ #category : 'removing' }
Heap >> remove: anObject ifAbsent: aBlock [
	^ self removeAt: (elements indexOf: anObject ifAbsent: [ ^ aBlock value ])
]

{ #category : 'removing' }
Heap >> removeAll [
	elements removeAll
]

{ #category : 'enumerating' }
Heap >> do: aBlock [
	elements do: aBlock
]

{ #category : 'enumerating' }
Heap >> collect: aBlock [
	^ self asArray collect: aBlock
]

{ #category : 'sorting' }
Heap >> reSort [
	elements size // 2 to: 1 by: -1 do: [ :i | self siftDown: i ]
]

{ #category : 'sorting' }
Heap >> fullySort [
	elements sort: sortBlock
]

{ #category : 'testing' }
Heap >> isHeap [
	^ true
]

{ #category : 'testing' }
Heap >> sorts: first before: second [
	^ self is: first before: second
]

{ #category : 'comparing' }
Heap >> = anObject [
	^ anObject isHeap and: [
		sortBlock = anObject sortBlock and: [
			(self sorted: sortBlock) = (anObject sorted: sortBlock) ] ]
]

{ #category : 'copying' }
Heap >> postCopy [
	elements := elements copy
]

{ #category : 'copying' }
Heap >> copyEmpty [
	^ self species sortBlock: sortBlock
]

{ #category : 'private' }
Heap >> is: first before: second [
	^ sortBlock ifNil: [ first <= second ] ifNotNil: [ sortBlock value: first value: second ]
]

{ #category : 'private' }
Heap >> siftUp: start [
	| index moving |
	index := start.
	moving := elements at: index.
	[ index > 1 and: [ (self is: (elements at: index >> 1) before: moving) not ] ] whileTrue: [
		elements at: index put: (elements at: index >> 1).
		index := index >> 1 ].
	elements at: index put: moving
]

{ #category : 'private' }
Heap >> siftDown: start [
	| index moving child size |
	index := start.
	size := elements size.
	moving := elements at: index.
	[
		child := index * 2.
		(child < size and: [ self is: (elements at: child + 1) before: (elements at: child) ])
			ifTrue: [ child := child + 1 ].
		child <= size and: [ (self is: moving before: (elements at: child)) not ] ]
		whileTrue: [
			elements at: index put: (elements at: child).
			index := child ].
	elements at: index put: moving
]
