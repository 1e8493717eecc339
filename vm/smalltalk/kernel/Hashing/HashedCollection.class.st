"
A hash table with chaining. The array holds the entries in the order of their arrival, from
firstUsed to lastUsed, so enumeration is the same in every run. For the entry i, links holds the
code of its key at 3i - 2 and the next entry of its chain at 3i - 1. At 3i it holds the first entry
of chain i. Zero stands for none, and marks a removed entry. The capacity is a prime, and growing
sends no hash.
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
	entries do: [ :each | self addEntry: each hash: (self codeOf: (self keyOfEntry: each)) ]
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
	"The interpreter is quickest with an Array, but for a large table it matters more that words
	take half the cache and that the collector skips them."

	array := self newArray: (self primeFor: capacity).
	links := array size < 4000
		ifTrue: [ Array new: array size * 3 withAll: 0 ]
		ifFalse: [ WordArray new: array size * 3 ].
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
	"A NaN does not even equal itself."

	^ (aKey == otherKey and: [ aKey isFloat not ]) or: [ aKey = otherKey ]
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
	[ index = 0 ] whileFalse: [
		((links at: index * 3 - 2) = hash and: [
			self key: (self keyOfEntry: (array at: index)) equals: aKey ]) ifTrue: [ ^ index ].
		index := links at: index * 3 - 1 ].
	^ nil
]

{ #category : 'private' }
HashedCollection >> entryIndexOf: aKey [
	^ self entryIndexOf: aKey hash: (self codeOf: aKey)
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
	[ (links at: link) = index ] whileFalse: [ link := (links at: link) * 3 - 1 ].
	links at: link put: (links at: index * 3 - 1).
	links at: index * 3 - 2 put: 0.
	entry := array at: index.
	array at: index put: nil.
	tally := tally - 1.
	[ firstUsed <= lastUsed and: [ (links at: firstUsed * 3 - 2) = 0 ] ] whileTrue: [
		firstUsed := firstUsed + 1 ].
	^ entry
]

{ #category : 'private' }
HashedCollection >> removeEntriesSuchThat: aBlock [
	firstUsed to: lastUsed do: [ :i |
		((links at: i * 3 - 2) > 0 and: [ aBlock value: (array at: i) ]) ifTrue: [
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
		| hash |
		hash := oldLinks at: i * 3 - 2.
		hash > 0 ifTrue: [ self addEntry: (oldArray at: i) hash: hash ] ]
]

{ #category : 'private' }
HashedCollection >> entriesDo: aBlock [
	| entries hashes |
	entries := array.
	hashes := links.
	firstUsed to: lastUsed do: [ :i |
		(hashes at: i * 3 - 2) > 0 ifTrue: [ aBlock value: (entries at: i) ] ]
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

{ #category : 'private' }
HashedCollection >> codeOf: aKey [
	"Its hash as a positive 32-bit number. The prime is far from any power of two, so that numbers
	packed into one integer do not collide."

	| hash prime |
	hash := self hashOf: aKey.
	prime := 2654435761.
	^ (hash >= 0 and: [ hash < prime ]) ifTrue: [ hash + 1 ] ifFalse: [ hash \\ prime + 1 ]
]

{ #category : 'private' }
HashedCollection >> positionOf: aKey [
	"Its place in the order of arrival, or nil."

	lastUsed = tally ifFalse: [ self compact ].
	^ self entryIndexOf: aKey
]
