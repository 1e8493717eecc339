"
Sets, Bags and dictionaries.
"
Class {
	#name : 'HashingTest',
	#superclass : 'TestCase',
	#package : 'Kernel-Tests'
}

{ #category : 'tests' }
HashingTest >> testDictionaryAgainstList [
	{
		#yourself.
		#printString.
		[ :i | i / 8.0 ].
		[ :i | i @ (i \\ 3) ].
		[ :i | i negated << 64 ].
		[ :i | i > 1 ifTrue: [ i * 23 ] ] }
		do: [ :keyFor |
			| random actual model |
			random := Random seed: 6.
			actual := Dictionary new.
			model := OrderedCollection new.
			1 to: 600 do: [ :i |
				| key known |
				key := keyFor value: (random nextInteger: 60).
				known := model detect: [ :each | each key = key ] ifNone: [ nil ].
				self assert: (actual at: key ifAbsent: [ nil ]) equals: known value.
				random next < 0.4
					ifTrue: [
						actual removeKey: key ifAbsent: [ nil ].
						model remove: known ifAbsent: [ nil ] ]
					ifFalse: [
						actual at: key put: i.
						known ifNil: [ model add: key -> i ] ifNotNil: [ known value: i ] ] ].
			self assert: actual associations equals: model asArray ]
]

{ #category : 'tests' }
HashingTest >> testDictionaryProtocol [
	| ages |
	ages := Dictionary newFromPairs: #(ann 30 bob 25).
	ages at: #ann update: [ :age | age + 1 ]; at: #cy update: #negated initial: 5.
	self assert: ages printString equals: 'a Dictionary(#ann->31 #bob->25 #cy->5 )'.
	self assert: (ages at: 'bob') equals: 25.
	self assert: (ages select: [ :age | age > 9 ]) keys equals: #(ann bob).
	self assert: ((ages collect: #even) keyAtValue: false) equals: #ann.
	self should: [ ages at: #dee ] raise: KeyNotFound
]

{ #category : 'tests' }
HashingTest >> testCopyIsIndependent [
	| original copy |
	original := { 1 -> 2 } asDictionary.
	copy := original copy.
	self assert: copy equals: original.
	copy at: 1 put: 3.
	self assert: (original at: 1) equals: 2
]

{ #category : 'tests' }
HashingTest >> testAbsentBlockMayGrowTheTable [
	| table |
	table := Dictionary new.
	table at: 0 ifAbsentPut: [
		1 to: 50 do: [ :i | table at: i put: i ].
		#last ].
	self assert: { table size. table at: 0 } equals: #(51 last)
]

{ #category : 'tests' }
HashingTest >> testRemovingWhileEnumerating [
	| set |
	set := (1 to: 100) asSet.
	set do: [ :each | each even ifTrue: [ set remove: each ] ].
	self assert: set asArray equals: (1 to: 99 by: 2)
]

{ #category : 'tests' }
HashingTest >> testSets [
	self assert: #(1 2 nil 2 nil) asSet size equals: 3.
	self assert: (#(1 2) asSet | #(2 3)) equals: #(3 2 1) asSet.
	self assert: (#(1 2) asSet & #(2 3)) asArray equals: #(2).
	self assert: (#(1 2 3) asSet collect: #even) size equals: 2.
	self assert: #(1 2) asSet hash equals: #(2 1) asSet hash.
	self assert: (IdentitySet with: 'a' copy with: 'a' copy) size equals: 2
]

{ #category : 'tests' }
HashingTest >> testRehash [
	| key set |
	key := OrderedCollection with: 1.
	set := Set with: key.
	key add: 2.
	self assert: (set rehash includes: key)
]

{ #category : 'tests' }
HashingTest >> testPluggable [
	| set |
	set := PluggableSet new
		hashBlock: [ :each | each asLowercase hash ];
		equalBlock: [ :a :b | a sameAs: b ].
	self assert: (set addAll: #('a' 'A' 'b'); size) equals: 2
]

{ #category : 'tests' }
HashingTest >> testOrderedDictionary [
	| ordered |
	ordered := { #c -> 1. #b -> 2. #a -> 3 } asOrderedDictionary.
	ordered removeKey: #c.
	self assert: { ordered keyAtIndex: 1. ordered indexOfKey: #a } equals: #(b 2).
	self assert: ordered printString equals: 'an OrderedDictionary(#b->2 #a->3)'
]

{ #category : 'tests' }
HashingTest >> testBag [
	| bag |
	bag := 'mississippi' asBag.
	bag remove: $s.
	self assert: { bag size. bag occurrencesOf: $s. bag sortedCounts first } equals: {
		10.
		3.
		4 -> $i }
]

{ #category : 'tests' }
HashingTest >> testWeakCollections [
	| kept set keyed valued |
	kept := Object new.
	set := WeakSet with: kept.
	keyed := WeakKeyDictionary with: kept -> 0.
	valued := WeakValueDictionary with: 0 -> kept.
	1 to: 50 do: [ :i |
		set add: Object new.
		keyed at: Object new put: i.
		valued at: i put: Object new ].
	Smalltalk garbageCollect.
	"A stale register may still hold the last few."
	self assert: (set size < 5 and: [ set includes: kept ]).
	self assert: (keyed size < 5 and: [ keyed includesKey: kept ]).
	self assert: { valued at: 0. valued at: 1 } equals: { kept. nil }
]

{ #category : 'tests' }
HashingTest >> testLargeTable [
	| table |
	table := Dictionary new.
	1 to: 9000 do: [ :i | table at: i << 32 - i put: i ].
	1 to: 9000 by: 2 do: [ :i | table removeKey: i << 32 - i ].
	self assert: table copy values equals: (2 to: 9000 by: 2).
	self assert: table isHealthy
]

{ #category : 'tests' }
HashingTest >> testPositionsInAnOrderedDictionary [
	| random table keys |
	random := Random seed: 5.
	table := OrderedDictionary new.
	keys := OrderedCollection new.
	400 timesRepeat: [
		| key |
		key := random nextInteger: 30.
		random next < 0.3
			ifTrue: [ table removeKey: (keys remove: key ifAbsent: [ key ]) ifAbsent: [ nil ] ]
			ifFalse: [ table at: (keys addIfNotPresent: key) put: 0 ].
		self assert: (table indexOfKey: key) equals: (keys indexOf: key).
		self
			assert: ((1 to: table size) collect: [ :i | table keyAtIndex: i ])
			equals: keys asArray ]
]

{ #category : 'tests' }
HashingTest >> testCacheForgetsWhatWasUsedLongestAgo [
	| cache |
	cache := LRUCache new maximumWeight: 2; factory: [ :key | key * 2 ].
	self assert: (#(1 2 1 3) collect: [ :each | cache at: each ]) equals: #(2 4 2 6).
	self assert: (#(1 2 3) select: [ :each | cache includesKey: each ]) equals: #(1 3).
	self assert: cache hitRatio equals: 1 / 4
]

{ #category : 'tests' }
HashingTest >> testKeyedTree [
	| tree |
	tree := KeyedTree new.
	tree atPath: #(a b) put: 1.
	tree copy removePath: #(a b).
	self assert: (tree atPath: #(a b)) equals: 1.
	self assert: (tree atPath: #(c d) ifAbsent: [ 0 ]) equals: 0
]

{ #category : 'tests' }
HashingTest >> testAddedAssociationIsTheEntry [
	{ Dictionary new. OrderedDictionary new } do: [ :table |
		(table add: #a -> 1) value: 2.
		(table select: #even) at: #a put: 3.
		(Dictionary new addAll: table; yourself) at: #a put: 4.
		self assert: (table at: #a) equals: 2 ]
]
