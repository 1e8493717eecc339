"
A singly linked sequence of Links, or of any objects, which it wraps in ValueLinks.
"
Class {
	#name : 'LinkedList',
	#superclass : 'SequenceableCollection',
	#instVars : [ 'firstLink', 'lastLink' ],
	#package : 'Collections'
}

{ #category : 'instance creation' }
LinkedList class >> new: capacity [
	^ self new
]

{ #category : 'instance creation' }
LinkedList class >> ofSize: size [
	^ self withAll: (Array new: size)
]

{ #category : 'accessing' }
LinkedList >> size [
	| count |
	count := 0.
	self linksDo: [ :each | count := count + 1 ].
	^ count
]

{ #category : 'accessing' }
LinkedList >> firstLink [
	^ self emptyCheck linkAt: 1
]

{ #category : 'accessing' }
LinkedList >> lastLink [
	self emptyCheck.
	^ lastLink
]

{ #category : 'accessing' }
LinkedList >> first [
	^ self firstLink value
]

{ #category : 'accessing' }
LinkedList >> last [
	^ self lastLink value
]

{ #category : 'accessing' }
LinkedList >> at: index [
	^ (self linkAt: index) value
]

{ #category : 'accessing' }
LinkedList >> at: index put: anObject [
	| old |
	old := self linkAt: index.
	self link: anObject asLink after: old; removeLink: old.
	^ anObject
]

{ #category : 'accessing' }
LinkedList >> linkAt: index [
	| count |
	count := 0.
	self linksDo: [ :each | (count := count + 1) = index ifTrue: [ ^ each ] ].
	^ self errorSubscriptBounds: index
]

{ #category : 'accessing' }
LinkedList >> linkOf: anObject [
	^ self linkOf: anObject ifAbsent: [ self errorNotFound: anObject ]
]

{ #category : 'accessing' }
LinkedList >> linkOf: anObject ifAbsent: aBlock [
	self linksDo: [ :each | (each == anObject or: [ each value = anObject ]) ifTrue: [ ^ each ] ].
	^ aBlock value
]

{ #category : 'accessing' }
LinkedList >> indexOf: anObject startingAt: start [
	^ self asArray indexOf: anObject startingAt: start
]

{ #category : 'accessing' }
LinkedList >> species [
	^ Array
]

{ #category : 'adding' }
LinkedList >> add: anObject [
	^ self addLast: anObject
]

{ #category : 'adding' }
LinkedList >> addFirst: anObject [
	self link: anObject asLink after: nil.
	^ anObject
]

{ #category : 'adding' }
LinkedList >> addLast: anObject [
	self link: anObject asLink after: lastLink.
	^ anObject
]

{ #category : 'adding' }
LinkedList >> add: anObject after: other [
	self link: anObject asLink after: (self linkOf: other).
	^ anObject
]

{ #category : 'adding' }
LinkedList >> add: anObject afterLink: aLink [
	self link: anObject asLink after: aLink.
	^ anObject
]

{ #category : 'adding' }
LinkedList >> add: anObject before: other [
	^ self add: anObject beforeLink: (self linkOf: other)
]

{ #category : 'adding' }
LinkedList >> add: anObject beforeLink: aLink [
	self link: anObject asLink after: (self linkBefore: aLink).
	^ anObject
]

{ #category : 'removing' }
LinkedList >> removeFirst [
	^ (self removeLink: self firstLink) value
]

{ #category : 'removing' }
LinkedList >> removeLast [
	^ (self removeLink: self lastLink) value
]

{ #category : 'removing' }
LinkedList >> remove: anObject ifAbsent: aBlock [
	self removeLink: (self linkOf: anObject ifAbsent: [ ^ aBlock value ]).
	^ anObject
]

{ #category : 'removing' }
LinkedList >> removeLink: aLink [
	| previous |
	previous := self linkBefore: aLink.
	previous
		ifNil: [ firstLink := aLink nextLink ]
		ifNotNil: [ previous nextLink: aLink nextLink ].
	aLink == lastLink ifTrue: [ lastLink := previous ].
	aLink nextLink: nil.
	^ aLink
]

{ #category : 'removing' }
LinkedList >> removeAll [
	firstLink := lastLink := nil
]

{ #category : 'enumerating' }
LinkedList >> linksDo: aBlock [
	| link |
	link := firstLink.
	[ link isNil ] whileFalse: [
		aBlock value: link.
		link := link nextLink ]
]

{ #category : 'enumerating' }
LinkedList >> do: aBlock [
	self linksDo: [ :each | aBlock value: each value ]
]

{ #category : 'enumerating' }
LinkedList >> reverseDo: aBlock [
	self asArray reverseDo: aBlock
]

{ #category : 'enumerating' }
LinkedList >> withIndexDo: aBlock [
	self asArray withIndexDo: aBlock
]

{ #category : 'enumerating' }
LinkedList >> collect: aBlock [
	^ self class withAll: (self asArray collect: aBlock)
]

{ #category : 'enumerating' }
LinkedList >> select: aBlock [
	^ self class withAll: (self asArray select: aBlock)
]

{ #category : 'testing' }
LinkedList >> isEmpty [
	^ firstLink isNil
]

{ #category : 'testing' }
LinkedList >> hasEqualElements: aCollection [
	^ aCollection isSequenceable and: [ self asArray = aCollection asArray ]
]

{ #category : 'copying' }
LinkedList >> postCopy [
	| old |
	old := firstLink.
	self removeAll.
	[ old isNil ] whileFalse: [
		self addLast: old copy.
		old := old nextLink ]
]

{ #category : 'copying' }
LinkedList >> copyFrom: first to: last [
	^ self class withAll: (self asArray copyFrom: first to: last)
]

{ #category : 'copying' }
LinkedList >> copyReplaceFrom: first to: last with: aCollection [
	^ self class withAll: (self asArray copyReplaceFrom: first to: last with: aCollection)
]

{ #category : 'copying' }
LinkedList >> reversed [
	^ self class withAll: self asArray reversed
]

{ #category : 'copying' }
LinkedList >> copyEmpty [
	^ self class new
]

{ #category : 'converting' }
LinkedList >> asArray [
	^ Array streamContents: [ :stream | self do: [ :each | stream nextPut: each ] ]
]

{ #category : 'sorting' }
LinkedList >> sort: aBlock [
	| sorted |
	sorted := self asArray sort: aBlock.
	self removeAll; addAll: sorted
]

{ #category : 'private' }
LinkedList >> link: aLink after: previous [
	aLink nextLink: (previous ifNil: [ firstLink ] ifNotNil: [ previous nextLink ]).
	previous ifNil: [ firstLink := aLink ] ifNotNil: [ previous nextLink: aLink ].
	previous == lastLink ifTrue: [ lastLink := aLink ]
]

{ #category : 'private' }
LinkedList >> linkBefore: aLink [
	aLink == firstLink ifTrue: [ ^ nil ].
	self linksDo: [ :each | each nextLink == aLink ifTrue: [ ^ each ] ].
	^ self errorNotFound: aLink
]

{ #category : 'private' }
LinkedList >> has: aSequence at: start [
	^ self asArray has: aSequence at: start
]
