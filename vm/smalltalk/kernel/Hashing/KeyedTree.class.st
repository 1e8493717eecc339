"
Dictionaries within dictionaries. A path is a sequence of keys.
"
Class {
	#name : 'KeyedTree',
	#superclass : 'Dictionary',
	#package : 'Hashing'
}

{ #category : 'accessing' }
KeyedTree >> atPath: path [
	^ path inject: self into: [ :tree :key | tree at: key ]
]

{ #category : 'accessing' }
KeyedTree >> atPath: path ifAbsent: aBlock [
	^ path inject: self into: [ :tree :key | tree at: key ifAbsent: [ ^ aBlock value ] ]
]

{ #category : 'accessing' }
KeyedTree >> atPath: path ifAbsentPut: aBlock [
	^ self atPath: path ifAbsent: [ self atPath: path put: aBlock value ]
]

{ #category : 'accessing' }
KeyedTree >> atPath: path put: anObject [
	| parent |
	parent := path allButLast
		inject: self
		into: [ :tree :key | tree at: key ifAbsentPut: [ self species new ] ].
	^ parent at: path last put: anObject
]

{ #category : 'accessing' }
KeyedTree >> subtrees [
	^ self values select: [ :each | each isKindOf: KeyedTree ]
]

{ #category : 'accessing' }
KeyedTree >> allKeys [
	^ self subtrees inject: self keys asOrderedCollection into: [ :all :each | all , each allKeys ]
]

{ #category : 'adding' }
KeyedTree >> merge: aKeyedTree [
	aKeyedTree keysAndValuesDo: [ :key :value |
		| own |
		own := self at: key ifAbsent: [ nil ].
		((own isKindOf: KeyedTree) and: [ value isKindOf: KeyedTree ])
			ifTrue: [ own merge: value ]
			ifFalse: [ self at: key put: value ] ]
]

{ #category : 'removing' }
KeyedTree >> removePath: path [
	^ (self atPath: path allButLast) removeKey: path last
]

{ #category : 'removing' }
KeyedTree >> removePath: path ifAbsent: aBlock [
	^ (self atPath: path allButLast ifAbsent: [ ^ aBlock value ])
		removeKey: path last
		ifAbsent: aBlock
]

{ #category : 'copying' }
KeyedTree >> postCopy [
	super postCopy.
	self associationsDo: [ :each |
		(each value isKindOf: KeyedTree) ifTrue: [ each value: each value copy ] ]
]
