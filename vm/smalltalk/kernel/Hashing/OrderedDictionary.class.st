"
A Dictionary whose keys have positions. Libraries subclass it and use its two variables, so it has
Pharo's: it leaves its own table unused, and keeps its entries in another dictionary, which
remembers their order. orderedKeys starts with that one's keys. A removal makes it nil until it is
next needed, so that removing takes constant time.
"
Class {
	#name : 'OrderedDictionary',
	#superclass : 'Dictionary',
	#instVars : [ 'dictionary', 'orderedKeys' ],
	#package : 'Hashing'
}

{ #category : 'accessing' }
OrderedDictionary >> size [
	^ dictionary size
]

{ #category : 'accessing' }
OrderedDictionary >> capacity [
	^ dictionary capacity
]

{ #category : 'accessing' }
OrderedDictionary >> at: key put: anObject [
	(dictionary entryAt: key)
		ifNil: [ self adoptEntry: key -> anObject ]
		ifNotNil: [ :entry | entry value: anObject ].
	^ anObject
]

{ #category : 'accessing' }
OrderedDictionary >> keyAtIndex: index [
	^ self keyAtIndex: index ifAbsent: [ self errorSubscriptBounds: index ]
]

{ #category : 'accessing' }
OrderedDictionary >> keyAtIndex: index ifAbsent: aBlock [
	^ (index between: 1 and: self size)
		ifTrue: [ self orderedKeys at: index ]
		ifFalse: [ aBlock value ]
]

{ #category : 'accessing' }
OrderedDictionary >> indexOfKey: key [
	^ self indexOfKey: key ifAbsent: [ 0 ]
]

{ #category : 'accessing' }
OrderedDictionary >> indexOfKey: key ifAbsent: aBlock [
	^ (dictionary positionOf: key) ifNil: [ aBlock value ]
]

{ #category : 'accessing' }
OrderedDictionary >> identityIndexOfKey: key [
	^ self identityIndexOfKey: key ifAbsent: [ 0 ]
]

{ #category : 'accessing' }
OrderedDictionary >> identityIndexOfKey: key ifAbsent: aBlock [
	^ self keys identityIndexOf: key ifAbsent: aBlock
]

{ #category : 'accessing' }
OrderedDictionary >> keysSortedSafe [
	^ self keys
]

{ #category : 'removing' }
OrderedDictionary >> removeKey: key ifAbsent: aBlock [
	orderedKeys := nil.
	^ dictionary removeKey: key ifAbsent: aBlock
]

{ #category : 'removing' }
OrderedDictionary >> removeAll [
	orderedKeys := Array new.
	dictionary removeAll
]

{ #category : 'copying' }
OrderedDictionary >> postCopy [
	dictionary := dictionary copy.
	orderedKeys := orderedKeys copy
]

{ #category : 'printing' }
OrderedDictionary >> printElementsOn: aStream [
	self associations printElementsOn: aStream
]

{ #category : 'private' }
OrderedDictionary >> initialize: capacity [
	dictionary := self dictionaryClass new: capacity.
	orderedKeys := Array new: capacity
]

{ #category : 'private' }
OrderedDictionary >> dictionaryClass [
	^ Dictionary
]

{ #category : 'private' }
OrderedDictionary >> dictionary [
	^ dictionary
]

{ #category : 'private' }
OrderedDictionary >> orderedKeys [
	^ orderedKeys ifNil: [ orderedKeys := dictionary keys grownBy: self size ]
]

{ #category : 'private' }
OrderedDictionary >> entryAt: key [
	^ dictionary entryAt: key
]

{ #category : 'private' }
OrderedDictionary >> entriesDo: aBlock [
	dictionary entriesDo: aBlock
]

{ #category : 'private' }
OrderedDictionary >> removeEntriesSuchThat: aBlock [
	orderedKeys := nil.
	dictionary removeEntriesSuchThat: aBlock
]

{ #category : 'private' }
OrderedDictionary >> rehash [
	dictionary rehash
]

{ #category : 'private' }
OrderedDictionary >> compact [
	dictionary compact
]

{ #category : 'private' }
OrderedDictionary >> isHealthy [
	^ dictionary isHealthy
]

{ #category : 'private' }
OrderedDictionary >> adoptEntry: anAssociation [
	dictionary adoptEntry: anAssociation.
	orderedKeys ifNil: [ ^ self ].
	orderedKeys size < dictionary size ifTrue: [
		orderedKeys := orderedKeys grownBy: dictionary size ].
	orderedKeys at: dictionary size put: anAssociation key
]
