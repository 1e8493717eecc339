"
A hash table with chaining. The array holds the entries in the order of their arrival, from
firstUsed to lastUsed, so enumeration is the same in every run. For the entry i, links holds its
hash at 3i - 2 (nil once it is removed) and the next entry of its chain at 3i - 1. At 3i it holds
the first entry of chain i. The capacity is a prime, and growing sends no hash.
"
Class {
	#name : 'HashedCollection',
	#superclass : 'Collection',
	#instVars : [ 'tally', 'array', 'links', 'firstUsed', 'lastUsed' ],
	#package : 'Hashing'
}

{ #category : 'instance creation' }
HashedCollection class >> new [
	^ self new: 5
]

{ #category : 'instance creation' }
HashedCollection class >> new: capacity [
	^ (self basicNew initialize: capacity) initialize
]

{ #category : 'instance creation' }
HashedCollection class >> withAll: aCollection [
	^ self new addAll: aCollection; yourself
]

{ #category : 'accessing' }
HashedCollection >> size [
	^ tally
]

{ #category : 'accessing' }
HashedCollection >> capacity [
	^ array size
]

{ #category : 'removing' }
HashedCollection >> removeAll [
	self initialize: 5
]

{ #category : 'copying' }
HashedCollection >> postCopy [
	array := array copy.
	links := links copy
]

{ #category : 'copying' }
HashedCollection >> copyEmpty [
	^ self species new
]

{ #category : 'copying' }
HashedCollection >> deepCopyUsing: copies [
	copies at: self ifPresent: [ :known | ^ known ].
	^ (super deepCopyUsing: copies) rehash
]

{ #category : 'hashing' }
HashedCollection >> rehash [
	"Needed after the hash of a key has changed."

	| entries |
	entries := self entries.
	self initialize: entries size.
	entries do: [ :each | self addEntry: each hash: (self hashOf: (self keyOfEntry: each)) ]
]

{ #category : 'hashing' }
HashedCollection >> compact [
	self resizeFor: tally
]

{ #category : 'testing' }
HashedCollection >> isHealthy [
	"Whether every entry can still be found."

	^ self entries allSatisfy: [ :each | (self entryIndexOf: (self keyOfEntry: each)) notNil ]
]

{ #category : 'private' }
HashedCollection >> initialize: capacity [
	array := self newArray: (self primeFor: capacity).
	links := Array new: array size * 3.
	tally := lastUsed := 0.
	firstUsed := 1
]

{ #category : 'private' }
HashedCollection >> newArray: size [
	^ Array new: size
]

{ #category : 'private' }
HashedCollection >> primeFor: capacity [
	capacity <= 5 ifTrue: [ ^ 5 ].
	^ #(11 23 47 97 197 397 797 1597 3203 6421)
		detect: [ :each | each >= capacity ]
		ifNone: [ capacity nextPrime ]
]

{ #category : 'private' }
HashedCollection >> hashOf: aKey [
	^ aKey hash
]

{ #category : 'private' }
HashedCollection >> key: aKey equals: otherKey [
	^ aKey = otherKey
]

{ #category : 'private' }
HashedCollection >> keyOfEntry: anEntry [
	^ anEntry
]

{ #category : 'private' }
HashedCollection >> entryIndexOf: aKey hash: hash [
	"The index of the entry, or nil."

	| index |
	index := links at: hash \\ array size * 3 + 3.
	[ index == nil ] whileFalse: [
		(links at: index * 3 - 2) = hash ifTrue: [
			| candidate |
			candidate := self keyOfEntry: (array at: index).
			(self key: candidate equals: aKey) ifTrue: [ ^ index ] ].
		index := links at: index * 3 - 1 ].
	^ nil
]

{ #category : 'private' }
HashedCollection >> entryIndexOf: aKey [
	^ self entryIndexOf: aKey hash: (self hashOf: aKey)
]

{ #category : 'private' }
HashedCollection >> addEntry: anEntry hash: hash [
	| head |
	lastUsed = array size ifTrue: [ self grow ].
	head := hash \\ array size * 3 + 3.
	tally := tally + 1.
	lastUsed := lastUsed + 1.
	array at: lastUsed put: anEntry.
	links at: lastUsed * 3 - 2 put: hash.
	links at: lastUsed * 3 - 1 put: (links at: head).
	links at: head put: lastUsed
]

{ #category : 'private' }
HashedCollection >> removeEntryAt: index [
	| link entry |
	link := (links at: index * 3 - 2) \\ array size * 3 + 3.
	[ (links at: link) == index ] whileFalse: [ link := (links at: link) * 3 - 1 ].
	links at: link put: (links at: index * 3 - 1).
	links at: index * 3 - 2 put: nil.
	entry := array at: index.
	array at: index put: nil.
	tally := tally - 1.
	[ firstUsed <= lastUsed and: [ (links at: firstUsed * 3 - 2) == nil ] ] whileTrue: [
		firstUsed := firstUsed + 1 ].
	^ entry
]

{ #category : 'private' }
HashedCollection >> removeEntriesSuchThat: aBlock [
	firstUsed to: lastUsed do: [ :i |
		((links at: i * 3 - 2) notNil and: [ aBlock value: (array at: i) ]) ifTrue: [
			self removeEntryAt: i ] ]
]

{ #category : 'private' }
HashedCollection >> grow [
	self resizeFor: tally * 2
]

{ #category : 'private' }
HashedCollection >> resizeFor: capacity [
	| oldArray oldLinks first last |
	oldArray := array.
	oldLinks := links.
	first := firstUsed.
	last := lastUsed.
	self initialize: capacity.
	first to: last do: [ :i |
		(oldLinks at: i * 3 - 2) ifNotNil: [ :hash | self addEntry: (oldArray at: i) hash: hash ] ]
]

{ #category : 'private' }
HashedCollection >> entriesDo: aBlock [
	| entries hashes |
	entries := array.
	hashes := links.
	firstUsed to: lastUsed do: [ :i |
		(hashes at: i * 3 - 2) ifNotNil: [ aBlock value: (entries at: i) ] ]
]

{ #category : 'private' }
HashedCollection >> entries [
	^ self collectEntries: [ :each | each ]
]

{ #category : 'private' }
HashedCollection >> collectEntries: aBlock [
	| result count |
	result := Array new: self size.
	count := 0.
	self entriesDo: [ :each | result at: (count := count + 1) put: (aBlock value: each) ].
	^ count = result size ifTrue: [ result ] ifFalse: [ result first: count ]
]
