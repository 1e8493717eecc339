"
A sequence that keeps itself in the order of its sort block, or else of <=.
"
Class {
	#name : 'SortedCollection',
	#superclass : 'OrderedCollection',
	#instVars : [ 'sortBlock' ],
	#package : 'Collections'
}

{ #category : 'instance creation' }
SortedCollection class >> sortBlock: aBlock [
	^ self new sortBlock: aBlock
]

{ #category : 'instance creation' }
SortedCollection class >> sortUsing: aBlock [
	^ self sortBlock: aBlock
]

{ #category : 'accessing' }
SortedCollection >> sortBlock [
	^ sortBlock
]

{ #category : 'accessing' }
SortedCollection >> sortBlock: aBlock [
	sortBlock := aBlock.
	self reSort
]

{ #category : 'accessing' }
SortedCollection >> at: index put: anObject [
	^ self shouldNotImplement
]

{ #category : 'adding' }
SortedCollection >> add: anObject [
	^ self insert: anObject before: (self indexForInserting: anObject)
]

{ #category : 'adding' }
SortedCollection >> addAll: aCollection [
	aCollection size * 8 < self size ifTrue: [ ^ super addAll: aCollection ].
	aCollection asArray do: [ :each | self appendUnchecked: each ].
	self reSort.
	^ aCollection
]

{ #category : 'adding' }
SortedCollection >> addFirst: anObject [
	^ self shouldNotImplement
]

{ #category : 'adding' }
SortedCollection >> addLast: anObject [
	^ self appendUnchecked: anObject
]

{ #category : 'adding' }
SortedCollection >> add: anObject beforeIndex: index [
	^ self shouldNotImplement
]

{ #category : 'enumerating' }
SortedCollection >> collect: aBlock [
	^ OrderedCollection new setContents: (self collectIntoArray: aBlock)
]

{ #category : 'enumerating' }
SortedCollection >> flatCollect: aBlock [
	^ self flatCollect: aBlock as: OrderedCollection
]

{ #category : 'copying' }
SortedCollection >> copyEmpty [
	^ self species sortBlock: sortBlock
]

{ #category : 'copying' }
SortedCollection >> copyReplaceFrom: first to: last with: aCollection [
	^ self likeMeWithAll: (self asArray copyReplaceFrom: first to: last with: aCollection)
]

{ #category : 'copying' }
SortedCollection >> reversed [
	^ OrderedCollection new setContents: self asArray reversed
]

{ #category : 'copying' }
SortedCollection >> shuffled [
	^ self asArray shuffled
]

{ #category : 'copying' }
SortedCollection >> join: aCollection [
	^ self asOrderedCollection join: aCollection
]

{ #category : 'sorting' }
SortedCollection >> reSort [
	super sort: sortBlock
]

{ #category : 'sorting' }
SortedCollection >> sort: aBlock [
	self sortBlock: aBlock
]

{ #category : 'private' }
SortedCollection >> likeMeWithAll: aCollection [
	^ self copyEmpty addAll: aCollection; yourself
]

{ #category : 'private' }
SortedCollection >> is: first before: second [
	^ sortBlock ifNil: [ first <= second ] ifNotNil: [ sortBlock value: first value: second ]
]

{ #category : 'private' }
SortedCollection >> indexForInserting: anObject [
	| low high |
	low := firstIndex.
	high := lastIndex.
	[ low <= high ] whileTrue: [
		| middle |
		middle := low + high >> 1.
		(self is: (array at: middle) before: anObject)
			ifTrue: [ low := middle + 1 ]
			ifFalse: [ high := middle - 1 ] ].
	^ low - firstIndex + 1
]
