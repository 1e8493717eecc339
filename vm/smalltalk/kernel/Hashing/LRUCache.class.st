"
Keeps the values that were used last, up to a total weight. A value weighs 1 unless a block says
otherwise. A Dictionary's first key is its oldest, so using a key adds it anew.
"
Class {
	#name : 'LRUCache',
	#superclass : 'Object',
	#instVars : [
		'entries', 'factory', 'computeWeight', 'maximumWeight', 'totalWeight', 'hits', 'misses' ],
	#package : 'Hashing'
}

{ #category : 'initialization' }
LRUCache >> initialize [
	maximumWeight := 16.
	computeWeight := [ :value | 1 ].
	self removeAll
]

{ #category : 'initialization' }
LRUCache >> factory: aBlock [
	factory := aBlock
]

{ #category : 'initialization' }
LRUCache >> computeWeight: aBlock [
	computeWeight := aBlock
]

{ #category : 'initialization' }
LRUCache >> maximumWeight: aNumber [
	maximumWeight := aNumber
]

{ #category : 'accessing' }
LRUCache >> at: key [
	^ self at: key ifAbsentPut: (factory ifNil: [ [ KeyNotFound signalFor: key in: self ] ])
]

{ #category : 'accessing' }
LRUCache >> at: key ifAbsentPut: aBlock [
	(entries includesKey: key) ifFalse: [
		misses := misses + 1.
		^ self at: key put: (aBlock cull: key) ].
	hits := hits + 1.
	^ entries at: key put: (entries removeKey: key)
]

{ #category : 'accessing' }
LRUCache >> at: key put: anObject [
	self removeKey: key ifAbsent: [ nil ].
	entries at: key put: anObject.
	totalWeight := totalWeight + (computeWeight value: anObject).
	[ totalWeight > maximumWeight ] whileTrue: [ self evict ].
	^ anObject
]

{ #category : 'accessing' }
LRUCache >> size [
	^ entries size
]

{ #category : 'accessing' }
LRUCache >> totalWeight [
	^ totalWeight
]

{ #category : 'accessing' }
LRUCache >> hits [
	^ hits
]

{ #category : 'accessing' }
LRUCache >> misses [
	^ misses
]

{ #category : 'accessing' }
LRUCache >> hitRatio [
	^ hits / (hits + misses max: 1)
]

{ #category : 'accessing' }
LRUCache >> keysAndValuesDo: aBlock [
	entries keysAndValuesDo: aBlock
]

{ #category : 'testing' }
LRUCache >> isEmpty [
	^ entries isEmpty
]

{ #category : 'testing' }
LRUCache >> includesKey: key [
	^ entries includesKey: key
]

{ #category : 'removing' }
LRUCache >> removeKey: key [
	^ self removeKey: key ifAbsent: [ KeyNotFound signalFor: key in: self ]
]

{ #category : 'removing' }
LRUCache >> removeKey: key ifAbsent: aBlock [
	| removed |
	removed := entries removeKey: key ifAbsent: [ ^ aBlock value ].
	totalWeight := totalWeight - (computeWeight value: removed).
	^ removed
]

{ #category : 'removing' }
LRUCache >> removeAll [
	entries := Dictionary new.
	totalWeight := hits := misses := 0
]

{ #category : 'private' }
LRUCache >> evict [
	entries keysDo: [ :oldest | ^ self removeKey: oldest ]
]
