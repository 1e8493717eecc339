"
A Dictionary whose order of insertion shows in its indexes and its printing.
"
Class {
	#name : 'OrderedDictionary',
	#superclass : 'Dictionary',
	#package : 'Hashing'
}

{ #category : 'accessing' }
OrderedDictionary >> keyAtIndex: index [
	^ self keyAtIndex: index ifAbsent: [ self errorSubscriptBounds: index ]
]

{ #category : 'accessing' }
OrderedDictionary >> keyAtIndex: index ifAbsent: aBlock [
	lastUsed = tally ifFalse: [ self compact ].
	^ (index between: 1 and: tally) ifTrue: [ (array at: index) key ] ifFalse: [ aBlock value ]
]

{ #category : 'accessing' }
OrderedDictionary >> indexOfKey: key ifAbsent: aBlock [
	lastUsed = tally ifFalse: [ self compact ].
	^ (self entryIndexOf: key) ifNil: [ aBlock value ]
]

{ #category : 'accessing' }
OrderedDictionary >> keysSortedSafe [
	^ self keys
]

{ #category : 'accessing' }
OrderedDictionary >> indexOfKey: key [
	^ self indexOfKey: key ifAbsent: [ 0 ]
]

{ #category : 'accessing' }
OrderedDictionary >> dictionary [
	"A snapshot."

	^ self asDictionary
]

{ #category : 'accessing' }
OrderedDictionary >> orderedKeys [
	^ self keys
]

{ #category : 'accessing' }
OrderedDictionary >> dictionaryClass [
	^ Dictionary
]

{ #category : 'printing' }
OrderedDictionary >> printElementsOn: aStream [
	self associations printElementsOn: aStream
]
