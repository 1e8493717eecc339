"
A priority queue: a binary heap whose first element is the least by its sort block, or else by <=.
"
Class {
	#name : 'Heap',
	#superclass : 'Collection',
	#instVars : [ 'array', 'tally', 'sortBlock' ],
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
	self removeAll
]

{ #category : 'accessing' }
Heap >> size [
	^ tally
]

{ #category : 'accessing' }
Heap >> first [
	^ self emptyCheck at: 1
]

{ #category : 'accessing' }
Heap >> top [
	^ self first
]

{ #category : 'accessing' }
Heap >> at: index [
	^ index > tally ifTrue: [ self errorSubscriptBounds: index ] ifFalse: [ array at: index ]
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
	tally = array size ifTrue: [ array := array grownBy: tally ].
	array at: (tally := tally + 1) put: anObject.
	self siftUp: tally.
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
	| removed |
	removed := self at: index.
	array at: index put: (array at: tally); at: tally put: nil.
	tally := tally - 1.
	index <= tally ifTrue: [ self siftDown: index; siftUp: index ].
	^ removed
]

{ #category : 'removing' }
Heap >> remove: anObject ifAbsent: aBlock [
	1 to: tally do: [ :i | (array at: i) = anObject ifTrue: [ ^ self removeAt: i ] ].
	^ aBlock value
]

{ #category : 'removing' }
Heap >> removeAll [
	array := Array new: 10.
	tally := 0
]

{ #category : 'enumerating' }
Heap >> do: aBlock [
	array from: 1 to: tally do: aBlock
]

{ #category : 'enumerating' }
Heap >> collect: aBlock [
	^ self asArray collect: aBlock
]

{ #category : 'sorting' }
Heap >> reSort [
	tally // 2 to: 1 by: -1 do: [ :i | self siftDown: i ]
]

{ #category : 'sorting' }
Heap >> fullySort [
	array sortFrom: 1 to: tally by: sortBlock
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
	array := array copy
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
	moving := array at: index.
	[ index > 1 and: [ (self is: (array at: index >> 1) before: moving) not ] ] whileTrue: [
		array at: index put: (array at: index >> 1).
		index := index >> 1 ].
	array at: index put: moving
]

{ #category : 'private' }
Heap >> siftDown: start [
	| index moving child size |
	index := start.
	size := tally.
	moving := array at: index.
	[
		child := index * 2.
		(child < size and: [ self is: (array at: child + 1) before: (array at: child) ])
			ifTrue: [ child := child + 1 ].
		child <= size and: [ (self is: moving before: (array at: child)) not ] ]
		whileTrue: [
			array at: index put: (array at: child).
			index := child ].
	array at: index put: moving
]
