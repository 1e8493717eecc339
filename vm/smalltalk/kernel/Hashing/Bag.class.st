"
An unordered collection that counts its duplicates.
"
Class {
	#name : 'Bag',
	#superclass : 'Collection',
	#instVars : [ 'contents' ],
	#package : 'Hashing'
}

{ #category : 'instance creation' }
Bag class >> new: capacity [
	^ self new
]

{ #category : 'private' }
Bag class >> contentsClass [
	^ Dictionary
]

{ #category : 'initialization' }
Bag >> initialize [
	contents := self class contentsClass new
]

{ #category : 'accessing' }
Bag >> size [
	^ contents sumNumbers
]

{ #category : 'accessing' }
Bag >> occurrencesOf: anObject [
	^ contents at: anObject ifAbsent: [ 0 ]
]

{ #category : 'accessing' }
Bag >> valuesAndCounts [
	^ contents
]

{ #category : 'accessing' }
Bag >> sortedCounts [
	"Associations from count to element, the most frequent first."

	^ (contents associations collect: [ :each | each value -> each key ]) sort: [ :a :b |
		a key >= b key ]
]

{ #category : 'accessing' }
Bag >> sortedElements [
	^ contents associations sort
]

{ #category : 'accessing' }
Bag >> cumulativeCounts [
	| seen total |
	seen := 0.
	total := self size.
	^ self sortedCounts collect: [ :each |
		((seen := seen + each key) * 100.0 / total roundTo: 0.1) -> each value ]
]

{ #category : 'adding' }
Bag >> add: anObject [
	^ self add: anObject withOccurrences: 1
]

{ #category : 'adding' }
Bag >> add: anObject withOccurrences: count [
	| entry |
	count = 0 ifTrue: [ ^ anObject ].
	entry := contents associationAt: anObject ifAbsent: [ nil ].
	entry
		ifNil: [ contents at: anObject put: count ]
		ifNotNil: [ entry value: entry value + count ].
	^ anObject
]

{ #category : 'removing' }
Bag >> remove: anObject ifAbsent: aBlock [
	| count |
	count := contents at: anObject ifAbsent: [ ^ aBlock value ].
	count = 1
		ifTrue: [ contents removeKey: anObject ]
		ifFalse: [ contents at: anObject put: count - 1 ].
	^ anObject
]

{ #category : 'removing' }
Bag >> removeKey: anObject ifAbsent: aBlock [
	^ contents removeKey: anObject ifAbsent: aBlock
]

{ #category : 'removing' }
Bag >> removeAll [
	contents removeAll
]

{ #category : 'testing' }
Bag >> isEmpty [
	^ contents isEmpty
]

{ #category : 'testing' }
Bag >> includes: anObject [
	^ contents includesKey: anObject
]

{ #category : 'enumerating' }
Bag >> do: aBlock [
	contents keysAndValuesDo: [ :each :count | count timesRepeat: [ aBlock value: each ] ]
]

{ #category : 'enumerating' }
Bag >> doWithOccurrences: aBlock [
	contents keysAndValuesDo: aBlock
]

{ #category : 'enumerating' }
Bag >> keysAndValuesDo: aBlock [
	contents keysAndValuesDo: aBlock
]

{ #category : 'enumerating' }
Bag >> associationsDo: aBlock [
	contents associationsDo: aBlock
]

{ #category : 'comparing' }
Bag >> = anObject [
	^ self species == anObject species and: [ contents = anObject valuesAndCounts ]
]

{ #category : 'copying' }
Bag >> postCopy [
	contents := contents copy
]

{ #category : 'converting' }
Bag >> asBag [
	^ self
]

{ #category : 'converting' }
Bag >> asSet [
	^ contents keys asSet
]

{ #category : 'printing' }
Bag >> storeOn: aStream [
	aStream
		nextPut: $(;
		store: self asArray;
		nextPutAll: ' as: ';
		print: self class;
		nextPut: $)
]
