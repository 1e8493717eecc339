"
The protocol that all sequences share, and what each kind adds.
"
Class {
	#name : 'SequenceTest',
	#superclass : 'TestCase',
	#package : 'Kernel-Tests'
}

{ #category : 'tests' }
SequenceTest >> testCopying [
	self kindsDo: [ :it |
		self assert: (it copyFrom: 2 to: 3) asArray equals: #(1 4).
		self assert: (it , #(9)) asArray equals: #(3 1 4 1 5 9).
		self assert: it reversed asArray equals: #(5 1 4 1 3).
		self assert: (it copyWithout: 1) asArray equals: #(3 4 5).
		self assert: (it copyReplaceAll: #(1 4) with: #(7)) asArray equals: #(3 7 1 5).
		self assert: (it copyUpTo: 4) asArray equals: #(3 1).
		self assert: it copy equals: it.
		self assert: it copy hash equals: it hash ]
]

{ #category : 'tests' }
SequenceTest >> testEnumerating [
	self kindsDo: [ :it |
		self assert: (it collect: [ :each | each * 2 ]) asArray equals: #(6 2 8 2 10).
		self assert: (it select: #odd) asArray equals: #(3 1 1 5).
		self assert: (it withIndexCollect: [ :each :i | each * i ]) asArray equals: #(3 2 12 4
			25).
		self
			assert: {
				it sum.
				it max.
				it median.
				it detectMin: [ :each | (each - 4) abs ].
				it count: #even.
				it indexOf: 1.
				it lastIndexOf: 1 }
			equals: #(14 5 3 4 1 2 4).
		self assert: ((it splitOn: 1) collect: #asArray) asArray equals: #(#(3) #(4) #(5)).
		self assert: it sorted asArray equals: #(1 1 3 4 5) ]
]

{ #category : 'tests' }
SequenceTest >> testBadIndexes [
	self kindsDo: [ :it |
		self should: [ it at: 0 ] raise: SubscriptOutOfBounds.
		self should: [ it at: 6 put: 1 ] raise: SubscriptOutOfBounds.
		self should: [ it copyFrom: 4 to: 6 ] raise: SubscriptOutOfBounds.
		self should: [ it detect: #isZero ] raise: NotFound ]
]

{ #category : 'tests' }
SequenceTest >> testLiteralsAreReadOnly [
	self should: [ #(1 2) at: 1 put: 3 ] raise: ModificationForbidden.
	self should: [ 'ab' at: 1 put: $c ] raise: ModificationForbidden.
	self assert: (#(1 2) copy at: 1 put: 3; yourself) equals: #(3 2)
]

{ #category : 'tests' }
SequenceTest >> testOrderedCollectionAgainstArray [
	| random actual model |
	random := Random seed: 3.
	actual := OrderedCollection new.
	model := #().
	1 to: 1500 do: [ :i |
		| index |
		index := { 1. model size + 1. random nextInteger: model size + 1 } atRandom: random.
		(model notEmpty and: [ random next < 0.45 ])
			ifTrue: [
				index := index min: model size.
				self assert: (actual removeAt: index) equals: (model at: index).
				model := model copyWithoutIndex: index ]
			ifFalse: [
				index = 1
					ifTrue: [ actual addFirst: i ]
					ifFalse: [ actual add: i beforeIndex: index ].
				model := model copyReplaceFrom: index to: index - 1 with: { i } ].
		self assert: actual asArray equals: model ]
]

{ #category : 'tests' }
SequenceTest >> testQueueDoesNotGrow [
	| queue |
	queue := OrderedCollection withAll: (1 to: 10).
	5000 timesRepeat: [ queue addLast: queue removeFirst ].
	self assert: queue capacity < 50.
	self should: [ OrderedCollection new removeFirst ] raise: CollectionIsEmpty
]

{ #category : 'tests' }
SequenceTest >> testSortIsStable [
	| random |
	random := Random seed: 4.
	0 to: 70 do: [ :size |
		| pairs |
		pairs := (1 to: size) collect: [ :i | (random nextInteger: 5) -> i ].
		self
			assert: (pairs sorted: [ :a :b | a key <= b key ])
			equals: ((1 to: 5) flatCollect: [ :key | pairs select: [ :each | each key = key ] ]) ]
]

{ #category : 'tests' }
SequenceTest >> testFailedSortLosesNothing [
	| array |
	array := { 3. 1. nil. 2 }.
	self should: [ array sort ] raise: Error.
	self assert: array equals: #(3 1 nil 2)
]

{ #category : 'tests' }
SequenceTest >> testSortFunctions [
	self
		assert: (#('bb' 'a' 'cc' 'd') sorted: #size descending , #yourself ascending)
		equals: #('bb'
		'cc' 'a' 'd').
	self assert: (#(2 nil 1) sorted: #yourself ascending undefinedLast) equals: #(1 2 nil)
]

{ #category : 'tests' }
SequenceTest >> testSortedCollection [
	| sorted |
	sorted := #(3 1 2) asSortedCollection: [ :a :b | a >= b ].
	sorted
		add: 5;
		add: 0;
		addAll: #(4 4).
	self assert: sorted asArray equals: #(5 4 4 3 2 1 0).
	self assert: ((sorted select: #even) add: 3; yourself) asArray equals: #(4 4 3 2 0).
	self assert: (sorted collect: #negated) class equals: OrderedCollection.
	self should: [ sorted at: 1 put: 0 ] raise: ShouldNotImplement
]

{ #category : 'tests' }
SequenceTest >> testHeap [
	| random numbers heap |
	random := Random seed: 5.
	numbers := (1 to: 200) collect: [ :i | random nextInteger: 50 ].
	heap := Heap withAll: numbers.
	heap remove: numbers first.
	self
		assert: ((1 to: 199) collect: [ :i | heap removeFirst ])
		equals: numbers allButFirst sorted
]

{ #category : 'tests' }
SequenceTest >> testStack [
	| stack |
	stack := Stack new.
	stack
		push: 1;
		push: 2;
		push: 3.
	self assert: { stack pop. stack top. stack size. stack copy size } equals: #(3 2 2 2)
]

{ #category : 'tests' }
SequenceTest >> testInterval [
	self assert: (10 to: 1 by: -3) equals: #(10 7 4 1).
	self assert: (1 to: 0) isEmpty.
	self assert: (0 to: 1 by: 0.25) size equals: 5.
	self assert: ((1 to: 10 ** 20 by: 2) includes: 10 ** 19 + 1).
	self assert: (1 to: 3) hash equals: #(1 2 3) hash
]

{ #category : 'tests' }
SequenceTest >> testArray2D [
	| table |
	table := Array2D rows: 2 columns: 3 tabulate: [ :row :column | row * 10 + column ].
	self assert: (table transposed atRow: 3) equals: #(13 23).
	self assert: table +* #(1 0 1) equals: #(24 44).
	self should: [ table at: 1 at: 4 ] raise: SubscriptOutOfBounds
]

{ #category : 'tests' }
SequenceTest >> testGrouping [
	self assert: ((1 to: 5) groupedBy: #even) associations equals: {
		false -> #(1 3 5).
		true -> #(2 4) }.
	self assert: #(1 #(2 #(3)) 'ab') flattened equals: #(1 2 3 'ab').
	self assert: #(1 2 3) permutations asSet size equals: 6.
	self assert: (#(1 2 3) combinations: 2) equals: #(#(1 2) #(1 3) #(2 3)).
	self assert: #(1 2) + #(10 20) * 2 equals: #(22 44)
]

{ #category : 'tests' }
SequenceTest >> testPrintingAndStoring [
	self
		assert: ({
			#(1 $a 'b' #c #[1]).
			{ 1 @ 2. 3 -> 4 }.
			{ Object new }.
			#(1 2) asOrderedCollection.
			1 to: 5 by: 2 } collect: #printString)
		equals: #('#(1 $a ''b'' #c #[1])' '{(1@2). 3->4}' 'an Array(an Object)'
			'an OrderedCollection(1 2)' '(1 to: 5 by: 2)').
	{
		#(1 -2) asOrderedCollection.
		{ #a -> #(1) asSet } asDictionary.
		#(1 1) asBag.
		1 / 3.
		5 seconds }
		do: [ :each | self assert: (Compiler evaluate: each storeString) equals: each ]
]

{ #category : 'tests' }
SequenceTest >> testDeepCopyKeepsCycles [
	| ring copy |
	ring := OrderedCollection with: 'text' copy.
	ring add: ring.
	copy := ring deepCopy.
	self assert: copy second identicalTo: copy.
	self deny: copy first identicalTo: ring first.
	self assert: (ring printStringLimitedTo: 30) size equals: 39
]

{ #category : 'tests' }
SequenceTest >> testDoubleLinkedList [
	| list link |
	list := DoubleLinkedList new.
	link := list add: 2.
	list addFirst: 1; add: 3 afterLink: link; removeLink: link.
	self assert: list asArray equals: #(1 3).
	self assert: list lastLink previousLink value equals: 1
]

{ #category : 'tests' }
SequenceTest >> testSubclassesKeepTheirWayOfAdding [
	| class |
	class := OrderedCollection newSubclass.
	class compile: 'addLast: x ^ (self includes: x) ifTrue: [ x ] ifFalse: [ super addLast: x ]'.
	self assert: ((class withAll: #(1 2 3)) collect: #odd) asArray equals: #(true false)
]

{ #category : 'tests' }
SequenceTest >> testIntervalFromNumbers [
	self assert: (Interval newFrom: #(9 6 3)) equals: (9 to: 3 by: -3).
	self should: [ Interval newFrom: #(1 2 4) ] raise: Error
]

{ #category : 'helpers' }
SequenceTest >> kindsDo: aBlock [
	{ Array. ByteArray. OrderedCollection. LinkedList. WordArray. IntegerArray. Float64Array }
		do: [ :each | aBlock value: (each withAll: #(3 1 4 1 5)) ]
]
