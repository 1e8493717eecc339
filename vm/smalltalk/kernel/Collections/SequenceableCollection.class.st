"
A collection whose elements have the indexes from 1 to its size.
"
Class {
	#name : 'SequenceableCollection',
	#superclass : 'Collection',
	#package : 'Collections'
}

{ #category : 'instance creation' }
SequenceableCollection class >> streamContents: aBlock [
	^ self new: 32 streamContents: aBlock
]

{ #category : 'instance creation' }
SequenceableCollection class >> new: capacity streamContents: aBlock [
	| stream |
	stream := WriteStream on: (self ofSize: capacity).
	aBlock value: stream.
	^ stream contents
]

{ #category : 'instance creation' }
SequenceableCollection class >> streamContents: aBlock limitedTo: limit [
	| stream |
	stream := LimitedWriteStream on: (self ofSize: 32).
	stream limit: limit; limitBlock: [ ^ stream contents ].
	aBlock value: stream.
	^ stream contents
]

{ #category : 'instance creation' }
SequenceableCollection class >> ofSize: size [
	"An instance that already has so many elements."

	^ self new: size
]

{ #category : 'instance creation' }
SequenceableCollection class >> new: size withAll: anObject [
	^ (self ofSize: size) atAllPut: anObject
]

{ #category : 'accessing' }
SequenceableCollection >> at: index ifAbsent: aBlock [
	^ (index between: 1 and: self size) ifTrue: [ self at: index ] ifFalse: [ aBlock value ]
]

{ #category : 'accessing' }
SequenceableCollection >> at: index incrementBy: aNumber [
	^ self at: index put: (self at: index) + aNumber
]

{ #category : 'accessing' }
SequenceableCollection >> atAll: indexes [
	^ self likeMeWithAll: (indexes collect: [ :each | self at: each ] as: Array)
]

{ #category : 'accessing' }
SequenceableCollection >> atAll: indexes put: anObject [
	indexes do: [ :each | self at: each put: anObject ]
]

{ #category : 'accessing' }
SequenceableCollection >> atAll: indexes putAll: values [
	indexes with: values do: [ :index :value | self at: index put: value ].
	^ values
]

{ #category : 'accessing' }
SequenceableCollection >> atAllPut: anObject [
	self from: 1 to: self size put: anObject
]

{ #category : 'accessing' }
SequenceableCollection >> from: first to: last put: anObject [
	first to: last do: [ :i | self at: i put: anObject ]
]

{ #category : 'accessing' }
SequenceableCollection >> atLast: index [
	^ self at: self size + 1 - index
]

{ #category : 'accessing' }
SequenceableCollection >> atLast: index ifAbsent: aBlock [
	^ self at: self size + 1 - index ifAbsent: aBlock
]

{ #category : 'accessing' }
SequenceableCollection >> atLast: index put: anObject [
	^ self at: self size + 1 - index put: anObject
]

{ #category : 'accessing' }
SequenceableCollection >> atPin: index [
	^ self at: (index min: self size max: 1)
]

{ #category : 'accessing' }
SequenceableCollection >> atWrap: index [
	^ self at: index - 1 \\ self size + 1
]

{ #category : 'accessing' }
SequenceableCollection >> atWrap: index put: anObject [
	^ self at: index - 1 \\ self size + 1 put: anObject
]

{ #category : 'accessing' }
SequenceableCollection >> atRandom: aRandom [
	^ self at: (aRandom nextInteger: self emptyCheck size)
]

{ #category : 'accessing' }
SequenceableCollection >> first [
	^ self at: 1
]

{ #category : 'accessing' }
SequenceableCollection >> second [
	^ self at: 2
]

{ #category : 'accessing' }
SequenceableCollection >> third [
	^ self at: 3
]

{ #category : 'accessing' }
SequenceableCollection >> fourth [
	^ self at: 4
]

{ #category : 'accessing' }
SequenceableCollection >> fifth [
	^ self at: 5
]

{ #category : 'accessing' }
SequenceableCollection >> sixth [
	^ self at: 6
]

{ #category : 'accessing' }
SequenceableCollection >> seventh [
	^ self at: 7
]

{ #category : 'accessing' }
SequenceableCollection >> eighth [
	^ self at: 8
]

{ #category : 'accessing' }
SequenceableCollection >> ninth [
	^ self at: 9
]

{ #category : 'accessing' }
SequenceableCollection >> middle [
	^ self at: self size // 2 + 1
]

{ #category : 'accessing' }
SequenceableCollection >> last [
	^ self at: self size
]

{ #category : 'accessing' }
SequenceableCollection >> after: anObject [
	^ self after: anObject ifAbsent: [ self errorNotFound: anObject ]
]

{ #category : 'accessing' }
SequenceableCollection >> after: anObject ifAbsent: aBlock [
	| index |
	index := self indexOf: anObject ifAbsent: [ ^ aBlock value ].
	^ self at: index + 1 ifAbsent: aBlock
]

{ #category : 'accessing' }
SequenceableCollection >> before: anObject [
	^ self before: anObject ifAbsent: [ self errorNotFound: anObject ]
]

{ #category : 'accessing' }
SequenceableCollection >> before: anObject ifAbsent: aBlock [
	^ self at: (self indexOf: anObject) - 1 ifAbsent: aBlock
]

{ #category : 'accessing' }
SequenceableCollection >> keys [
	^ (1 to: self size) asArray
]

{ #category : 'accessing' }
SequenceableCollection >> swap: i with: j [
	| kept |
	kept := self at: i.
	self at: i put: (self at: j).
	self at: j put: kept
]

{ #category : 'accessing' }
SequenceableCollection >> replaceAll: old with: new [
	1 to: self size do: [ :i | (self at: i) = old ifTrue: [ self at: i put: new ] ]
]

{ #category : 'accessing' }
SequenceableCollection >> replace: aBlock [
	1 to: self size do: [ :i | self at: i put: (aBlock value: (self at: i)) ]
]

{ #category : 'accessing' }
SequenceableCollection >> replaceFrom: first to: last with: aSequence [
	last - first + 1 = aSequence size ifFalse: [ ^ self errorSizeMismatch ].
	self replaceFrom: first to: last with: aSequence startingAt: 1
]

{ #category : 'accessing' }
SequenceableCollection >> replaceFrom: first to: last with: aSequence startingAt: start [
	first to: last do: [ :i | self at: i put: (aSequence at: i - first + start) ]
]

{ #category : 'accessing' }
SequenceableCollection >> nextToLast [
	^ self at: self size - 1
]

{ #category : 'searching' }
SequenceableCollection >> indexOf: anObject [
	^ self indexOf: anObject startingAt: 1
]

{ #category : 'searching' }
SequenceableCollection >> indexOf: anObject ifAbsent: aBlock [
	^ self indexOf: anObject startingAt: 1 ifAbsent: aBlock
]

{ #category : 'searching' }
SequenceableCollection >> indexOf: anObject startingAt: start [
	start to: self size do: [ :i | (self at: i) = anObject ifTrue: [ ^ i ] ].
	^ 0
]

{ #category : 'searching' }
SequenceableCollection >> indexOf: anObject startingAt: start ifAbsent: aBlock [
	^ self found: (self indexOf: anObject startingAt: start) ifAbsent: aBlock
]

{ #category : 'searching' }
SequenceableCollection >> identityIndexOf: anObject [
	^ self findFirst: [ :each | each == anObject ]
]

{ #category : 'searching' }
SequenceableCollection >> identityIndexOf: anObject ifAbsent: aBlock [
	^ self found: (self identityIndexOf: anObject) ifAbsent: aBlock
]

{ #category : 'searching' }
SequenceableCollection >> lastIndexOf: anObject [
	^ self findLast: [ :each | each = anObject ]
]

{ #category : 'searching' }
SequenceableCollection >> lastIndexOf: anObject ifAbsent: aBlock [
	^ self found: (self lastIndexOf: anObject) ifAbsent: aBlock
]

{ #category : 'searching' }
SequenceableCollection >> lastIndexOf: anObject startingAt: start ifAbsent: aBlock [
	start to: 1 by: -1 do: [ :i | (self at: i) = anObject ifTrue: [ ^ i ] ].
	^ aBlock value
]

{ #category : 'searching' }
SequenceableCollection >> indexOfAnyOf: aCollection [
	^ self indexOfAnyOf: aCollection startingAt: 1
]

{ #category : 'searching' }
SequenceableCollection >> indexOfAnyOf: aCollection startingAt: start [
	^ self findFirst: [ :each | aCollection includes: each ] startingAt: start
]

{ #category : 'searching' }
SequenceableCollection >> indexOfAnyOf: aCollection startingAt: start ifAbsent: aBlock [
	^ self found: (self indexOfAnyOf: aCollection startingAt: start) ifAbsent: aBlock
]

{ #category : 'searching' }
SequenceableCollection >> indexOfSubCollection: aSequence [
	^ self indexOfSubCollection: aSequence startingAt: 1
]

{ #category : 'searching' }
SequenceableCollection >> indexOfSubCollection: aSequence startingAt: start [
	aSequence isEmpty ifTrue: [ ^ 0 ].
	(start max: 1) to: self size - aSequence size + 1 do: [ :i |
		(self has: aSequence at: i) ifTrue: [ ^ i ] ].
	^ 0
]

{ #category : 'searching' }
SequenceableCollection >> indexOfSubCollection: aSequence startingAt: start ifAbsent: aBlock [
	^ self found: (self indexOfSubCollection: aSequence startingAt: start) ifAbsent: aBlock
]

{ #category : 'searching' }
SequenceableCollection >> findFirst: aBlock [
	^ self findFirst: aBlock startingAt: 1
]

{ #category : 'searching' }
SequenceableCollection >> findFirst: aBlock startingAt: start [
	start to: self size do: [ :i | (aBlock value: (self at: i)) ifTrue: [ ^ i ] ].
	^ 0
]

{ #category : 'searching' }
SequenceableCollection >> findLast: aBlock [
	self size to: 1 by: -1 do: [ :i | (aBlock value: (self at: i)) ifTrue: [ ^ i ] ].
	^ 0
]

{ #category : 'searching' }
SequenceableCollection >> detectIndex: aBlock [
	^ self detectIndex: aBlock ifNone: [ self errorNotFound: aBlock ]
]

{ #category : 'searching' }
SequenceableCollection >> detectIndex: aBlock ifNone: noneBlock [
	^ self found: (self findFirst: aBlock) ifAbsent: noneBlock
]

{ #category : 'searching' }
SequenceableCollection >> findBinary: aBlock [
	^ self findBinary: aBlock ifNone: [ self errorNotFound: aBlock ]
]

{ #category : 'searching' }
SequenceableCollection >> findBinary: aBlock ifNone: noneBlock [
	^ self
		at: (self findBinaryIndex: aBlock ifNone: [ :low :high |
			^ noneBlock
				cull: (self at: low ifAbsent: [ nil ])
				cull: (self at: high ifAbsent: [ nil ]) ])
]

{ #category : 'searching' }
SequenceableCollection >> findBinaryIndex: aBlock [
	^ self findBinaryIndex: aBlock ifNone: [ self errorNotFound: aBlock ]
]

{ #category : 'searching' }
SequenceableCollection >> findBinaryIndex: aBlock ifNone: noneBlock [
	"The block answers 0 for a match, and less than 0 to search to the left."

	| low high |
	low := 1.
	high := self size.
	[ low <= high ] whileTrue: [
		| middle order |
		middle := low + high // 2.
		order := aBlock value: (self at: middle).
		order = 0 ifTrue: [ ^ middle ].
		order < 0 ifTrue: [ high := middle - 1 ] ifFalse: [ low := middle + 1 ] ].
	^ noneBlock cull: high cull: low
]

{ #category : 'searching' }
SequenceableCollection >> indexOfAnyOf: aCollection ifAbsent: aBlock [
	^ self indexOfAnyOf: aCollection startingAt: 1 ifAbsent: aBlock
]

{ #category : 'searching' }
SequenceableCollection >> findBinary: aBlock do: foundBlock ifNone: noneBlock [
	^ foundBlock
		value: (self findBinary: aBlock ifNone: [ :below :above |
			^ noneBlock cull: below cull: above ])
]

{ #category : 'searching' }
SequenceableCollection >> findBinaryIndex: aBlock do: foundBlock ifNone: noneBlock [
	^ foundBlock
		value: (self findBinaryIndex: aBlock ifNone: [ :below :above |
			^ noneBlock cull: below cull: above ])
]

{ #category : 'searching' }
SequenceableCollection >> lastIndexOfAnyOf: aCollection startingAt: start ifAbsent: aBlock [
	start to: 1 by: -1 do: [ :i | (aCollection includes: (self at: i)) ifTrue: [ ^ i ] ].
	^ aBlock value
]

{ #category : 'testing' }
SequenceableCollection >> isSequenceable [
	^ true
]

{ #category : 'testing' }
SequenceableCollection >> includes: anObject [
	^ (self indexOf: anObject startingAt: 1) > 0
]

{ #category : 'testing' }
SequenceableCollection >> beginsWith: aSequence [
	^ aSequence size <= self size and: [ self has: aSequence at: 1 ]
]

{ #category : 'testing' }
SequenceableCollection >> endsWith: aSequence [
	^ aSequence size <= self size and: [ self has: aSequence at: self size - aSequence size + 1 ]
]

{ #category : 'testing' }
SequenceableCollection >> beginsWithAnyOf: sequences [
	^ sequences anySatisfy: [ :each | self beginsWith: each ]
]

{ #category : 'testing' }
SequenceableCollection >> endsWithAnyOf: sequences [
	^ sequences anySatisfy: [ :each | self endsWith: each ]
]

{ #category : 'comparing' }
SequenceableCollection >> = anObject [
	^ self == anObject or: [
		anObject isCollection and: [
			self species == anObject species and: [ self hasEqualElements: anObject ] ] ]
]

{ #category : 'comparing' }
SequenceableCollection >> hash [
	"It starts where Pharo's hash of an Array does, so that Arrays of Strings hash as they do
	there."

	| hash |
	hash := 13056.
	self do: [ :each | hash := (hash + each hash) hashMultiply ].
	^ hash
]

{ #category : 'comparing' }
SequenceableCollection >> hasEqualElements: aCollection [
	^ aCollection isSequenceable and: [
		self size = aCollection size and: [ aCollection has: self at: 1 ] ]
]

{ #category : 'comparing' }
SequenceableCollection >> closeTo: aSequence [
	^ self size = aSequence size and: [
		(1 to: self size) allSatisfy: [ :i | (self at: i) closeTo: (aSequence at: i) ] ]
]

{ #category : 'comparing' }
SequenceableCollection >> closeTo: aSequence precision: precision [
	^ self size = aSequence size and: [
		(1 to: self size) allSatisfy: [ :i |
			(self at: i) closeTo: (aSequence at: i) precision: precision ] ]
]

{ #category : 'enumerating' }
SequenceableCollection >> do: aBlock [
	1 to: self size do: [ :i | aBlock value: (self at: i) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> reverseDo: aBlock [
	self size to: 1 by: -1 do: [ :i | aBlock value: (self at: i) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> from: first to: last do: aBlock [
	first to: last do: [ :i | aBlock value: (self at: i) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> allButFirstDo: aBlock [
	self from: 2 to: self size do: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> allButLastDo: aBlock [
	self from: 1 to: self size - 1 do: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> withIndexDo: aBlock [
	1 to: self size do: [ :i | aBlock value: (self at: i) value: i ]
]

{ #category : 'enumerating' }
SequenceableCollection >> reverseWithIndexDo: aBlock [
	self size to: 1 by: -1 do: [ :i | aBlock value: (self at: i) value: i ]
]

{ #category : 'enumerating' }
SequenceableCollection >> keysAndValuesDo: aBlock [
	self withIndexDo: [ :each :i | aBlock value: i value: each ]
]

{ #category : 'enumerating' }
SequenceableCollection >> keysDo: aBlock [
	1 to: self size do: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> with: aSequence do: aBlock [
	self size = aSequence size ifFalse: [ ^ self errorSizeMismatch ].
	self withIndexDo: [ :each :i | aBlock value: each value: (aSequence at: i) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> reverseWith: aSequence do: aBlock [
	self reversed with: aSequence reversed do: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> collect: aBlock [
	| result |
	result := self species ofSize: self size.
	1 to: self size do: [ :i | result at: i put: (aBlock value: (self at: i)) ].
	^ result
]

{ #category : 'enumerating' }
SequenceableCollection >> withIndexCollect: aBlock [
	| index |
	index := 0.
	^ self collect: [ :each | aBlock value: each value: (index := index + 1) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> collectWithIndex: aBlock [
	^ self withIndexCollect: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> withIndexSelect: aBlock [
	| index |
	index := 0.
	^ self select: [ :each | aBlock value: each value: (index := index + 1) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> with: aSequence collect: aBlock [
	self size = aSequence size ifFalse: [ ^ self errorSizeMismatch ].
	^ self withIndexCollect: [ :each :i | aBlock value: each value: (aSequence at: i) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> select: aBlock [
	| kept count |
	kept := self species ofSize: self size.
	count := 0.
	1 to: self size do: [ :i |
		| each |
		each := self at: i.
		(aBlock value: each) ifTrue: [ kept at: (count := count + 1) put: each ] ].
	^ kept copyFrom: 1 to: count
]

{ #category : 'enumerating' }
SequenceableCollection >> pairsDo: aBlock [
	1 to: self size - 1 by: 2 do: [ :i | aBlock value: (self at: i) value: (self at: i + 1) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> pairsCollect: aBlock [
	^ (1 to: self size - 1 by: 2) collect: [ :i |
		aBlock value: (self at: i) value: (self at: i + 1) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> overlappingPairsDo: aBlock [
	1 to: self size - 1 do: [ :i | aBlock value: (self at: i) value: (self at: i + 1) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> overlappingPairsCollect: aBlock [
	^ self allButLast with: self allButFirst collect: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> groupsOf: count [
	^ (1 to: self size by: count) collect: [ :i |
		self copyFrom: i to: (i + count - 1 min: self size) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> groupsOf: count atATimeDo: aBlock [
	self groupsOf: count atATimeCollect: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> groupsOf: count atATimeCollect: aBlock [
	^ (1 to: self size - count + 1 by: count) collect: [ :i |
		| group |
		group := self copyFrom: i to: i + count - 1.
		aBlock numArgs <= 1
			ifTrue: [ aBlock value: group ]
			ifFalse: [ aBlock valueWithArguments: group ] ]
]

{ #category : 'enumerating' }
SequenceableCollection >> groupByRuns: aBlock [
	^ (self piecesCutWhere: [ :a :b | (aBlock value: a) ~= (aBlock value: b) ]) asArray
]

{ #category : 'enumerating' }
SequenceableCollection >> piecesCutWhere: aBlock [
	| pieces start |
	pieces := OrderedCollection new.
	start := 1.
	1 to: self size do: [ :i |
		(i = self size or: [ aBlock value: (self at: i) value: (self at: i + 1) ]) ifTrue: [
			pieces add: (self copyFrom: start to: i).
			start := i + 1 ] ].
	^ pieces
]

{ #category : 'enumerating' }
SequenceableCollection >> piecesCutWhere: aBlock do: pieceBlock [
	(self piecesCutWhere: aBlock) do: pieceBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> reduce: aBlock [
	^ self reduceLeft: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> reduceLeft: aBlock [
	| result step |
	step := aBlock isBlock ifTrue: [ aBlock numArgs - 1 ] ifFalse: [ 1 ].
	step = 1 ifTrue: [ ^ self fold: aBlock ].
	result := self emptyCheck first.
	2 to: self size by: step do: [ :i |
		result := aBlock valueWithArguments: { result } , (self copyFrom: i to: i + step - 1) ].
	^ result
]

{ #category : 'enumerating' }
SequenceableCollection >> reduceRight: aBlock [
	| result step |
	step := aBlock isBlock ifTrue: [ aBlock numArgs - 1 ] ifFalse: [ 1 ].
	result := self emptyCheck last.
	self size - 1 \\ step = 0 ifFalse: [ ^ self errorSizeMismatch ].
	self size - step to: 1 by: step negated do: [ :i |
		result := aBlock
			valueWithArguments: ((self copyFrom: i to: i + step - 1) asArray copyWith: result) ].
	^ result
]

{ #category : 'enumerating' }
SequenceableCollection >> permutationsDo: aBlock [
	"The block gets the same copy of me each time, in another order."

	(self species withAll: self) permutationsFrom: 1 do: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> permutations [
	^ Array streamContents: [ :stream |
		self permutationsDo: [ :each | stream nextPut: each copy ] ]
]

{ #category : 'enumerating' }
SequenceableCollection >> combinations: count atATimeDo: aBlock [
	"The block gets the same Array each time, with other elements."

	count > 0 ifTrue: [ self combinationsIn: (Array new: count) at: 1 after: 0 do: aBlock ]
]

{ #category : 'enumerating' }
SequenceableCollection >> combinations [
	^ Array streamContents: [ :stream |
		1 to: self size do: [ :count |
			self combinations: count atATimeDo: [ :each | stream nextPut: each copy ] ] ]
]

{ #category : 'enumerating' }
SequenceableCollection >> bind: aBlock [
	^ aBlock valueWithArguments: self
]

{ #category : 'enumerating' }
SequenceableCollection >> collect: aBlock from: first to: last [
	^ (self copyFrom: first to: last) collect: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> allPairsDo: aBlock [
	self do: [ :a | self do: [ :b | aBlock value: a value: b ] ]
]

{ #category : 'enumerating' }
SequenceableCollection >> overlappingPairsWithIndexDo: aBlock [
	1 to: self size - 1 do: [ :i | aBlock value: (self at: i) value: (self at: i + 1) value: i ]
]

{ #category : 'enumerating' }
SequenceableCollection >> paddedWith: aSequence do: aBlock [
	1 to: (self size max: aSequence size) do: [ :i |
		aBlock value: (self at: i ifAbsent: [ nil ]) value: (aSequence at: i ifAbsent: [ nil ]) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> combinations: count [
	^ Array streamContents: [ :stream |
		self combinations: count atATimeDo: [ :each | stream nextPut: each copy ] ]
]

{ #category : 'enumerating' }
SequenceableCollection >> running: aBlock of: count [
	(count between: 1 and: self size) ifFalse: [ ^ self errorSubscriptBounds: count ].
	^ (count to: self size) collect: [ :i | aBlock value: (self copyFrom: i - count + 1 to: i) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> runningAverage: count [
	^ self running: [ :each | each average ] of: count
]

{ #category : 'enumerating' }
SequenceableCollection >> runningMax: count [
	^ self running: [ :each | each max ] of: count
]

{ #category : 'enumerating' }
SequenceableCollection >> runningMin: count [
	^ self running: [ :each | each min ] of: count
]

{ #category : 'enumerating' }
SequenceableCollection >> permutationsWithRepetitionsDo: aBlock [
	self permutationsWithRepetitionsOfSize: self size do: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> permutationsWithRepetitionsOfSize: count do: aBlock [
	count = 0 ifTrue: [ ^ aBlock value: #() ].
	self permutationsWithRepetitionsOfSize: count - 1 do: [ :head |
		self do: [ :each | aBlock value: (head copyWith: each) ] ]
]

{ #category : 'enumerating' }
SequenceableCollection >> permutationsWithRepetitionsOfSize: count [
	^ Array streamContents: [ :stream |
		self permutationsWithRepetitionsOfSize: count do: [ :each | stream nextPut: each ] ]
]

{ #category : 'copying' }
SequenceableCollection >> , aCollection [
	^ self copyReplaceFrom: self size + 1 to: self size with: aCollection
]

{ #category : 'copying' }
SequenceableCollection >> copyEmpty [
	^ self species ofSize: 0
]

{ #category : 'copying' }
SequenceableCollection >> copyFrom: first to: last [
	| size |
	size := last - first + 1 max: 0.
	^ (self species ofSize: size) replaceFrom: 1 to: size with: self startingAt: first
]

{ #category : 'copying' }
SequenceableCollection >> first: count [
	^ self copyFrom: 1 to: count
]

{ #category : 'copying' }
SequenceableCollection >> last: count [
	^ self copyFrom: self size - count + 1 to: self size
]

{ #category : 'copying' }
SequenceableCollection >> allButFirst [
	^ self allButFirst: 1
]

{ #category : 'copying' }
SequenceableCollection >> allButFirst: count [
	^ self copyFrom: count + 1 to: self size
]

{ #category : 'copying' }
SequenceableCollection >> allButLast [
	^ self allButLast: 1
]

{ #category : 'copying' }
SequenceableCollection >> allButLast: count [
	^ self copyFrom: 1 to: self size - count
]

{ #category : 'copying' }
SequenceableCollection >> copyWith: anObject [
	^ self , { anObject }
]

{ #category : 'copying' }
SequenceableCollection >> copyWithFirst: anObject [
	^ self copyReplaceFrom: 1 to: 0 with: { anObject }
]

{ #category : 'copying' }
SequenceableCollection >> copyWithoutIndex: index [
	^ self copyReplaceFrom: index to: index with: #()
]

{ #category : 'copying' }
SequenceableCollection >> copyWithoutFirst [
	^ self allButFirst
]

{ #category : 'copying' }
SequenceableCollection >> copyUpTo: anObject [
	^ self first: (self indexOf: anObject ifAbsent: [ self size + 1 ]) - 1
]

{ #category : 'copying' }
SequenceableCollection >> copyUpThrough: anObject [
	^ self first: (self indexOf: anObject ifAbsent: [ self size ])
]

{ #category : 'copying' }
SequenceableCollection >> copyUpToLast: anObject [
	^ self first: (self lastIndexOf: anObject ifAbsent: [ self size + 1 ]) - 1
]

{ #category : 'copying' }
SequenceableCollection >> copyUpToSubCollection: aSequence [
	^ self
		first: (self indexOfSubCollection: aSequence startingAt: 1 ifAbsent: [ self size + 1 ])
			- 1
]

{ #category : 'copying' }
SequenceableCollection >> copyAfter: anObject [
	^ self allButFirst: (self indexOf: anObject ifAbsent: [ self size ])
]

{ #category : 'copying' }
SequenceableCollection >> copyAfterLast: anObject [
	^ self allButFirst: (self lastIndexOf: anObject ifAbsent: [ self size ])
]

{ #category : 'copying' }
SequenceableCollection >> copyReplaceFrom: first to: last with: aCollection [
	| middle end copy |
	middle := aCollection isSequenceable ifTrue: [ aCollection ] ifFalse: [ aCollection asArray ].
	end := first - 1 + middle size.
	copy := (self speciesToHold: middle) ofSize: end + self size - last.
	copy replaceFrom: 1 to: first - 1 with: self startingAt: 1.
	copy replaceFrom: first to: end with: middle startingAt: 1.
	^ copy replaceFrom: end + 1 to: copy size with: self startingAt: last + 1
]

{ #category : 'copying' }
SequenceableCollection >> copyReplaceAll: old with: new [
	^ self species new: self size streamContents: [ :stream |
		old split: self indicesDo: [ :first :last |
			first > 1 ifTrue: [ stream nextPutAll: new ].
			stream next: last - first + 1 putAll: self startingAt: first ] ]
]

{ #category : 'copying' }
SequenceableCollection >> copyReplacing: old withObject: new [
	^ self collect: [ :each | each = old ifTrue: [ new ] ifFalse: [ each ] ]
]

{ #category : 'copying' }
SequenceableCollection >> forceTo: size paddingWith: anObject [
	^ (self first: (size min: self size))
		, (Array new: (size - self size max: 0) withAll: anObject)
]

{ #category : 'copying' }
SequenceableCollection >> grownBy: count [
	^ (self species ofSize: self size + count)
		replaceFrom: 1
		to: self size
		with: self
		startingAt: 1
]

{ #category : 'copying' }
SequenceableCollection >> removeDuplicates [
	^ self copyWithoutDuplicates
]

{ #category : 'copying' }
SequenceableCollection >> reversed [
	| size result |
	size := self size.
	result := self species ofSize: size.
	1 to: size do: [ :i | result at: i put: (self at: size + 1 - i) ].
	^ result
]

{ #category : 'copying' }
SequenceableCollection >> reverse [
	^ self reversed
]

{ #category : 'copying' }
SequenceableCollection >> reverseInPlace [
	1 to: self size // 2 do: [ :i | self swap: i with: self size + 1 - i ]
]

{ #category : 'copying' }
SequenceableCollection >> shuffled [
	^ (self species withAll: self) shuffle
]

{ #category : 'copying' }
SequenceableCollection >> shuffledBy: aRandom [
	^ (self species withAll: self) shuffleBy: aRandom
]

{ #category : 'copying' }
SequenceableCollection >> shuffle [
	^ self shuffleBy: Random shared
]

{ #category : 'copying' }
SequenceableCollection >> shuffleBy: aRandom [
	self size to: 2 by: -1 do: [ :i | self swap: i with: (aRandom nextInteger: i) ]
]

{ #category : 'copying' }
SequenceableCollection >> takeFirst: count [
	^ self first: (count min: self size)
]

{ #category : 'copying' }
SequenceableCollection >> forceTo: size paddingStartWith: anObject [
	^ (self takeFirst: size)
		copyReplaceFrom: 1
		to: 0
		with: (Array new: (size - self size max: 0) withAll: anObject)
]

{ #category : 'copying' }
SequenceableCollection >> truncatedToSize: size [
	^ self takeFirst: size
]

{ #category : 'splitting and joining' }
SequenceableCollection >> splitOn: aSeparator [
	^ aSeparator split: self
]

{ #category : 'splitting and joining' }
SequenceableCollection >> splitOn: aSeparator do: aBlock [
	aSeparator split: self do: aBlock
]

{ #category : 'splitting and joining' }
SequenceableCollection >> splitOn: aSeparator indicesDo: aBlock [
	aSeparator split: self indicesDo: aBlock
]

{ #category : 'splitting and joining' }
SequenceableCollection >> split: aSequence indicesDo: aBlock [
	| start found |
	start := 1.
	[ (found := aSequence indexOfSubCollection: self startingAt: start) > 0 ] whileTrue: [
		aBlock value: start value: found - 1.
		start := found + self size ].
	aBlock value: start value: aSequence size
]

{ #category : 'splitting and joining' }
SequenceableCollection >> join: aCollection [
	^ self species streamContents: [ :stream |
		aCollection do: [ :each | each joinTo: stream ] separatedBy: [ stream nextPutAll: self ] ]
]

{ #category : 'splitting and joining' }
SequenceableCollection >> joinTo: aStream [
	aStream nextPutAll: self
]

{ #category : 'splitting and joining' }
SequenceableCollection >> joinUsing: aSeparator [
	^ aSeparator join: self
]

{ #category : 'splitting and joining' }
SequenceableCollection >> joinUsing: aSeparator last: lastSeparator [
	^ String streamContents: [ :stream |
		self asStringOn: stream delimiter: aSeparator asString last: lastSeparator asString ]
]

{ #category : 'splitting and joining' }
SequenceableCollection >> concatenation [
	^ self gather: [ :each | each ]
]

{ #category : 'converting' }
SequenceableCollection >> asArray [
	^ (Array new: self size) replaceFrom: 1 to: self size with: self startingAt: 1
]

{ #category : 'converting' }
SequenceableCollection >> asStringWithCr [
	^ String cr join: self
]

{ #category : 'converting' }
SequenceableCollection >> readStream [
	^ ReadStream on: self
]

{ #category : 'converting' }
SequenceableCollection >> readStreamDo: aBlock [
	^ aBlock value: self readStream
]

{ #category : 'converting' }
SequenceableCollection >> writeStream [
	^ WriteStream on: self
]

{ #category : 'converting' }
SequenceableCollection >> writeStreamDo: aBlock [
	^ aBlock value: self writeStream
]

{ #category : 'converting' }
SequenceableCollection >> putOn: aStream [
	self do: [ :each | each putOn: aStream ]
]

{ #category : 'converting' }
SequenceableCollection >> asWordArray [
	^ WordArray withAll: self
]

{ #category : 'converting' }
SequenceableCollection >> asIntegerArray [
	^ IntegerArray withAll: self
]

{ #category : 'converting' }
SequenceableCollection >> asFloatArray [
	^ Float32Array withAll: self
]

{ #category : 'sorting' }
SequenceableCollection >> sort [
	^ self sort: nil
]

{ #category : 'sorting' }
SequenceableCollection >> sort: aBlock [
	"Stable. Without a block, by <=."

	self replaceFrom: 1 to: self size with: ((Array withAll: self) sort: aBlock) startingAt: 1
]

{ #category : 'sorting' }
SequenceableCollection >> sorted: aBlock [
	^ (self species withAll: self) sort: aBlock
]

{ #category : 'sorting' }
SequenceableCollection >> isSorted [
	^ self isSortedBy: [ :a :b | a <= b ]
]

{ #category : 'sorting' }
SequenceableCollection >> isSortedBy: aBlock [
	self overlappingPairsDo: [ :a :b | (aBlock value: a value: b) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'private' }
SequenceableCollection >> likeMeWithAll: aCollection [
	^ self species withAll: aCollection
]

{ #category : 'private' }
SequenceableCollection >> speciesToHold: aSequence [
	^ self species
]

{ #category : 'private' }
SequenceableCollection >> tryAt: index put: anObject [
	"Like at:put:, except that a ByteString answers nil rather than widen itself."

	^ self at: index put: anObject
]

{ #category : 'private' }
SequenceableCollection >> found: index ifAbsent: aBlock [
	^ index = 0 ifTrue: [ aBlock value ] ifFalse: [ index ]
]

{ #category : 'private' }
SequenceableCollection >> has: aSequence at: start [
	1 to: aSequence size do: [ :i |
		(self at: start + i - 1) = (aSequence at: i) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'private' }
SequenceableCollection >> permutationsFrom: start do: aBlock [
	start >= self size ifTrue: [ ^ aBlock value: self ].
	start to: self size do: [ :i |
		self swap: start with: i.
		self permutationsFrom: start + 1 do: aBlock.
		self swap: start with: i ]
]

{ #category : 'private' }
SequenceableCollection >> combinationsIn: chosen at: slot after: index do: aBlock [
	index + 1 to: self size - chosen size + slot do: [ :i |
		chosen at: slot put: (self at: i).
		slot = chosen size
			ifTrue: [ aBlock value: chosen ]
			ifFalse: [ self combinationsIn: chosen at: slot + 1 after: i do: aBlock ] ]
]

{ #category : 'private' }
SequenceableCollection >> errorOutOfBounds [
	^ SubscriptOutOfBounds signal: 'the indices are out of bounds'
]
