"
A sequence that grows and shrinks at both ends in amortized constant time. Its elements lie in the
array from firstIndex to lastIndex, and all other slots are nil.
"
Class {
	#name : 'OrderedCollection',
	#superclass : 'SequenceableCollection',
	#instVars : [ 'array', 'firstIndex', 'lastIndex' ],
	#package : 'Collections'
}

{ #category : 'instance creation' }
OrderedCollection class >> new [
	^ self new: 10
]

{ #category : 'instance creation' }
OrderedCollection class >> new: capacity [
	^ (self basicNew setCollection: (Array new: capacity)) initialize
]

{ #category : 'instance creation' }
OrderedCollection class >> ofSize: size [
	^ (self new: size) setContents: (Array new: size)
]

{ #category : 'instance creation' }
OrderedCollection class >> withAll: aCollection [
	^ (self new: aCollection size) addAll: aCollection; yourself
]

{ #category : 'accessing' }
OrderedCollection >> size [
	^ lastIndex - firstIndex + 1
]

{ #category : 'accessing' }
OrderedCollection >> capacity [
	^ array size
]

{ #category : 'accessing' }
OrderedCollection >> at: index [
	| slot |
	slot := firstIndex + index - 1.
	(slot < firstIndex or: [ slot > lastIndex ]) ifTrue: [ ^ self errorSubscriptBounds: index ].
	^ array at: slot
]

{ #category : 'accessing' }
OrderedCollection >> at: index put: anObject [
	| slot |
	slot := firstIndex + index - 1.
	(slot < firstIndex or: [ slot > lastIndex ]) ifTrue: [ ^ self errorSubscriptBounds: index ].
	^ array at: slot put: anObject
]

{ #category : 'accessing' }
OrderedCollection >> at: index ifAbsentPut: aBlock [
	[ self size < index ] whileTrue: [ self addLast: nil ].
	^ (self at: index) ifNil: [ self at: index put: aBlock value ]
]

{ #category : 'testing' }
OrderedCollection >> isEmpty [
	^ lastIndex < firstIndex
]

{ #category : 'adding' }
OrderedCollection >> add: anObject [
	^ self addLast: anObject
]

{ #category : 'adding' }
OrderedCollection >> addLast: anObject [
	lastIndex = array size ifTrue: [ self makeRoomAtLast ].
	^ array at: (lastIndex := lastIndex + 1) put: anObject
]

{ #category : 'adding' }
OrderedCollection >> addFirst: anObject [
	firstIndex = 1 ifTrue: [ self makeRoomAtFirst ].
	^ array at: (firstIndex := firstIndex - 1) put: anObject
]

{ #category : 'adding' }
OrderedCollection >> addAllLast: aCollection [
	^ self addAll: aCollection
]

{ #category : 'adding' }
OrderedCollection >> addAllFirst: aCollection [
	aCollection asArray reverseDo: [ :each | self addFirst: each ].
	^ aCollection
]

{ #category : 'adding' }
OrderedCollection >> add: anObject beforeIndex: index [
	(index between: 1 and: self size + 1) ifFalse: [ ^ self errorSubscriptBounds: index ].
	^ self insert: anObject before: index
]

{ #category : 'adding' }
OrderedCollection >> add: anObject afterIndex: index [
	^ self add: anObject beforeIndex: index + 1
]

{ #category : 'adding' }
OrderedCollection >> add: anObject before: other [
	^ self
		add: anObject
		beforeIndex: (self indexOf: other ifAbsent: [ self errorNotFound: other ])
]

{ #category : 'adding' }
OrderedCollection >> add: anObject after: other [
	^ self
		add: anObject
		afterIndex: (self indexOf: other ifAbsent: [ self errorNotFound: other ])
]

{ #category : 'adding' }
OrderedCollection >> addAllFirstUnlessAlreadyPresent: aCollection [
	aCollection asArray reverseDo: [ :each |
		(self includes: each) ifFalse: [ self addFirst: each ] ].
	^ aCollection
]

{ #category : 'removing' }
OrderedCollection >> removeFirst [
	| first |
	lastIndex < firstIndex ifTrue: [ ^ self errorEmptyCollection ].
	first := array at: firstIndex.
	array at: firstIndex put: nil.
	firstIndex := firstIndex + 1.
	^ first
]

{ #category : 'removing' }
OrderedCollection >> removeLast [
	| last |
	lastIndex < firstIndex ifTrue: [ ^ self errorEmptyCollection ].
	last := array at: lastIndex.
	array at: lastIndex put: nil.
	lastIndex := lastIndex - 1.
	^ last
]

{ #category : 'removing' }
OrderedCollection >> removeFirst: count [
	count > self size ifTrue: [ ^ self errorEmptyCollection ].
	^ (1 to: count) collect: [ :i | self removeFirst ]
]

{ #category : 'removing' }
OrderedCollection >> removeLast: count [
	count > self size ifTrue: [ ^ self errorEmptyCollection ].
	^ ((1 to: count) collect: [ :i | self removeLast ]) reversed
]

{ #category : 'removing' }
OrderedCollection >> removeAt: index [
	"The shorter side moves."

	| removed slot |
	removed := self at: index.
	slot := firstIndex + index - 1.
	index * 2 <= self size
		ifTrue: [
			array replaceFrom: firstIndex + 1 to: slot with: array startingAt: firstIndex.
			array at: firstIndex put: nil.
			firstIndex := firstIndex + 1 ]
		ifFalse: [
			array replaceFrom: slot to: lastIndex - 1 with: array startingAt: slot + 1.
			array at: lastIndex put: nil.
			lastIndex := lastIndex - 1 ].
	^ removed
]

{ #category : 'removing' }
OrderedCollection >> removeIndex: index [
	^ self removeAt: index
]

{ #category : 'removing' }
OrderedCollection >> remove: anObject ifAbsent: aBlock [
	^ self removeAt: (self indexOf: anObject ifAbsent: [ ^ aBlock value ])
]

{ #category : 'removing' }
OrderedCollection >> removeAll [
	self setCollection: (Array new: 10)
]

{ #category : 'removing' }
OrderedCollection >> reset [
	array from: firstIndex to: lastIndex put: nil.
	self setCollection: array
]

{ #category : 'removing' }
OrderedCollection >> removeAllSuchThat: aBlock [
	self setContents: (self asArray reject: aBlock)
]

{ #category : 'removing' }
OrderedCollection >> removeDuplicates [
	self setContents: self asArray copyWithoutDuplicates
]

{ #category : 'removing' }
OrderedCollection >> compact [
	self setContents: self asArray
]

{ #category : 'enumerating' }
OrderedCollection >> do: aBlock [
	| index |
	index := firstIndex.
	[ index <= lastIndex ] whileTrue: [
		aBlock value: (array at: index).
		index := index + 1 ]
]

{ #category : 'enumerating' }
OrderedCollection >> collect: aBlock [
	"A subclass may have its own idea of adding."

	self class == OrderedCollection ifFalse: [ ^ self collect: aBlock into: self copyEmpty ].
	^ OrderedCollection basicNew setContents: (self collectIntoArray: aBlock)
]

{ #category : 'enumerating' }
OrderedCollection >> select: aBlock [
	| result |
	result := self copyEmpty.
	self do: [ :each | (aBlock value: each) ifTrue: [ result addLast: each ] ].
	^ result
]

{ #category : 'copying' }
OrderedCollection >> postCopy [
	array := array copy
]

{ #category : 'copying' }
OrderedCollection >> copyEmpty [
	^ self species new
]

{ #category : 'copying' }
OrderedCollection >> copyFrom: first to: last [
	last < first ifTrue: [ ^ self copyEmpty ].
	self at: first; at: last.
	^ self copyEmpty
		setContents: (array copyFrom: firstIndex + first - 1 to: firstIndex + last - 1)
]

{ #category : 'copying' }
OrderedCollection >> , aCollection [
	^ self copy addAll: aCollection; yourself
]

{ #category : 'copying' }
OrderedCollection >> copyWith: anObject [
	^ self copy add: anObject; yourself
]

{ #category : 'converting' }
OrderedCollection >> asArray [
	^ array copyFrom: firstIndex to: lastIndex
]

{ #category : 'converting' }
OrderedCollection >> asOrderedCollection [
	^ self class == OrderedCollection ifTrue: [ self ] ifFalse: [ super asOrderedCollection ]
]

{ #category : 'sorting' }
OrderedCollection >> sort: aBlock [
	array sortFrom: firstIndex to: lastIndex by: aBlock
]

{ #category : 'private' }
OrderedCollection >> setCollection: anArray [
	array := anArray.
	firstIndex := 1.
	lastIndex := 0
]

{ #category : 'private' }
OrderedCollection >> setContents: anArray [
	array := anArray.
	firstIndex := 1.
	lastIndex := anArray size
]

{ #category : 'private' }
OrderedCollection >> appendUnchecked: anObject [
	"For elements that are known to come in the right order."

	lastIndex = array size ifTrue: [ self makeRoomAtLast ].
	array at: (lastIndex := lastIndex + 1) put: anObject
]

{ #category : 'private' }
OrderedCollection >> collectIntoArray: aBlock [
	| result |
	result := Array new: self size.
	1 to: result size do: [ :i |
		result at: i put: (aBlock value: (array at: firstIndex + i - 1)) ].
	^ result
]

{ #category : 'private' }
OrderedCollection >> copyInto: aSequence from: first to: last startingAt: start [
	last < first ifTrue: [ ^ aSequence ].
	self at: start; at: start + last - first.
	^ aSequence replaceFrom: first to: last with: array startingAt: firstIndex + start - 1
]

{ #category : 'private' }
OrderedCollection >> insert: anObject before: index [
	| slot |
	lastIndex = array size ifTrue: [ self makeRoomAtLast ].
	slot := firstIndex + index - 1.
	lastIndex := lastIndex + 1.
	array replaceFrom: slot + 1 to: lastIndex with: array startingAt: slot.
	^ array at: slot put: anObject
]

{ #category : 'private' }
OrderedCollection >> makeRoomAtLast [
	self moveWithRoomBefore: (firstIndex - 1 min: self size // 2) after: (self size max: 4)
]

{ #category : 'private' }
OrderedCollection >> makeRoomAtFirst [
	self
		moveWithRoomBefore: (self size max: 4)
		after: (array size - lastIndex min: self size // 2)
]

{ #category : 'private' }
OrderedCollection >> moveWithRoomBefore: before after: after [
	| size |
	size := self size.
	array := (Array new: before + size + after)
		replaceFrom: before + 1
		to: before + size
		with: array
		startingAt: firstIndex.
	firstIndex := before + 1.
	lastIndex := before + size
]
