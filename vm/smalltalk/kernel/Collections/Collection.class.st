"
A group of objects. A subclass defines do:, and add: and remove:ifAbsent: if it can change.
"
Class {
	#name : 'Collection',
	#superclass : 'Object',
	#package : 'Collections'
}

{ #category : 'instance creation' }
Collection class >> empty [
	^ self new
]

{ #category : 'instance creation' }
Collection class >> with: first [
	^ self withAll: { first }
]

{ #category : 'instance creation' }
Collection class >> with: first with: second [
	^ self withAll: { first. second }
]

{ #category : 'instance creation' }
Collection class >> with: first with: second with: third [
	^ self withAll: { first. second. third }
]

{ #category : 'instance creation' }
Collection class >> with: first with: second with: third with: fourth [
	^ self withAll: { first. second. third. fourth }
]

{ #category : 'instance creation' }
Collection class >> with: first with: second with: third with: fourth with: fifth [
	^ self withAll: { first. second. third. fourth. fifth }
]

{ #category : 'instance creation' }
Collection class >> with: first with: second with: third with: fourth with: fifth with: sixth [
	^ self withAll: { first. second. third. fourth. fifth. sixth }
]

{ #category : 'instance creation' }
Collection class >> withAll: aCollection [
	^ self new addAll: aCollection; yourself
]

{ #category : 'instance creation' }
Collection class >> newFrom: aCollection [
	^ self withAll: aCollection
]

{ #category : 'instance creation' }
Collection class >> newFromArray: anArray [
	^ self withAll: anArray
]

{ #category : 'instance creation' }
Collection class >> <- anArray [
	^ self withAll: anArray
]

{ #category : 'accessing' }
Collection >> size [
	| count |
	count := 0.
	self do: [ :each | count := count + 1 ].
	^ count
]

{ #category : 'accessing' }
Collection >> capacity [
	^ self size
]

{ #category : 'accessing' }
Collection >> anyOne [
	self do: [ :each | ^ each ].
	^ self errorEmptyCollection
]

{ #category : 'accessing' }
Collection >> atRandom [
	^ self atRandom: Random shared
]

{ #category : 'accessing' }
Collection >> atRandom: aRandom [
	^ self emptyCheck asArray atRandom: aRandom
]

{ #category : 'accessing' }
Collection >> contents [
	^ self
]

{ #category : 'adding' }
Collection >> add: anObject [
	^ self subclassResponsibility
]

{ #category : 'adding' }
Collection >> add: anObject withOccurrences: count [
	count timesRepeat: [ self add: anObject ].
	^ anObject
]

{ #category : 'adding' }
Collection >> addAll: aCollection [
	(aCollection == self ifTrue: [ self copy ] ifFalse: [ aCollection ]) do: [ :each |
		self add: each ].
	^ aCollection
]

{ #category : 'adding' }
Collection >> addIfNotPresent: anObject [
	(self includes: anObject) ifFalse: [ self add: anObject ].
	^ anObject
]

{ #category : 'removing' }
Collection >> remove: anObject [
	^ self remove: anObject ifAbsent: [ self errorNotFound: anObject ]
]

{ #category : 'removing' }
Collection >> remove: anObject ifAbsent: aBlock [
	^ self subclassResponsibility
]

{ #category : 'removing' }
Collection >> removeAll [
	self removeAll: self
]

{ #category : 'removing' }
Collection >> removeAll: aCollection [
	(aCollection == self ifTrue: [ self asArray ] ifFalse: [ aCollection ]) do: [ :each |
		self remove: each ].
	^ aCollection
]

{ #category : 'removing' }
Collection >> removeAllFoundIn: aCollection [
	aCollection asArray do: [ :each | self remove: each ifAbsent: [ nil ] ].
	^ aCollection
]

{ #category : 'removing' }
Collection >> removeAllSuchThat: aBlock [
	self removeAll: (self asArray select: aBlock)
]

{ #category : 'testing' }
Collection >> isCollection [
	^ true
]

{ #category : 'testing' }
Collection >> isSequenceable [
	^ false
]

{ #category : 'testing' }
Collection >> isEmpty [
	^ self size = 0
]

{ #category : 'testing' }
Collection >> notEmpty [
	^ self isEmpty not
]

{ #category : 'testing' }
Collection >> isNotEmpty [
	^ self isEmpty not
]

{ #category : 'testing' }
Collection >> isEmptyOrNil [
	^ self isEmpty
]

{ #category : 'testing' }
Collection >> ifEmpty: aBlock [
	^ self isEmpty ifTrue: [ aBlock value ] ifFalse: [ self ]
]

{ #category : 'testing' }
Collection >> ifNotEmpty: aBlock [
	^ self isEmpty ifTrue: [ self ] ifFalse: [ aBlock cull: self ]
]

{ #category : 'testing' }
Collection >> ifEmpty: emptyBlock ifNotEmpty: aBlock [
	^ self isEmpty ifTrue: [ emptyBlock value ] ifFalse: [ aBlock cull: self ]
]

{ #category : 'testing' }
Collection >> ifNotEmpty: aBlock ifEmpty: emptyBlock [
	^ self ifEmpty: emptyBlock ifNotEmpty: aBlock
]

{ #category : 'testing' }
Collection >> includes: anObject [
	^ self anySatisfy: [ :each | each = anObject ]
]

{ #category : 'testing' }
Collection >> identityIncludes: anObject [
	^ self anySatisfy: [ :each | each == anObject ]
]

{ #category : 'testing' }
Collection >> includesAll: aCollection [
	^ aCollection allSatisfy: [ :each | self includes: each ]
]

{ #category : 'testing' }
Collection >> includesAny: aCollection [
	^ aCollection anySatisfy: [ :each | self includes: each ]
]

{ #category : 'testing' }
Collection >> includesAllOf: aCollection [
	^ self includesAll: aCollection
]

{ #category : 'testing' }
Collection >> includesAnyOf: aCollection [
	^ self includesAny: aCollection
]

{ #category : 'testing' }
Collection >> contains: aBlock [
	^ self anySatisfy: aBlock
]

{ #category : 'testing' }
Collection >> anySatisfy: aBlock [
	self do: [ :each | (aBlock value: each) ifTrue: [ ^ true ] ].
	^ false
]

{ #category : 'testing' }
Collection >> allSatisfy: aBlock [
	self do: [ :each | (aBlock value: each) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'testing' }
Collection >> noneSatisfy: aBlock [
	^ (self anySatisfy: aBlock) not
]

{ #category : 'testing' }
Collection >> occurrencesOf: anObject [
	^ self count: [ :each | each = anObject ]
]

{ #category : 'testing' }
Collection >> includesSubstringAnywhere: aString [
	^ self flattened anySatisfy: [ :each | each isString and: [ each includesSubstring: aString ] ]
]

{ #category : 'enumerating' }
Collection >> do: aBlock [
	^ self subclassResponsibility
]

{ #category : 'enumerating' }
Collection >> do: aBlock separatedBy: separatorBlock [
	| isFirst |
	isFirst := true.
	self do: [ :each |
		isFirst ifTrue: [ isFirst := false ] ifFalse: [ separatorBlock value ].
		aBlock value: each ]
]

{ #category : 'enumerating' }
Collection >> do: aBlock without: anObject [
	self do: [ :each | each = anObject ifFalse: [ aBlock value: each ] ]
]

{ #category : 'enumerating' }
Collection >> withIndexDo: aBlock [
	| index |
	index := 0.
	self do: [ :each | aBlock value: each value: (index := index + 1) ]
]

{ #category : 'enumerating' }
Collection >> doWithIndex: aBlock [
	self withIndexDo: aBlock
]

{ #category : 'enumerating' }
Collection >> associationsDo: aBlock [
	self do: aBlock
]

{ #category : 'enumerating' }
Collection >> collect: aBlock [
	^ self collect: aBlock into: self copyEmpty
]

{ #category : 'enumerating' }
Collection >> collect: aBlock into: aCollection [
	aCollection fillFrom: self with: aBlock.
	^ aCollection
]

{ #category : 'enumerating' }
Collection >> collect: aBlock as: aClass [
	^ aClass withAll: (self asArray collect: aBlock)
]

{ #category : 'enumerating' }
Collection >> select: aBlock [
	| result |
	result := self copyEmpty.
	self do: [ :each | (aBlock value: each) ifTrue: [ result add: each ] ].
	^ result
]

{ #category : 'enumerating' }
Collection >> reject: aBlock [
	^ self select: [ :each | (aBlock value: each) not ]
]

{ #category : 'enumerating' }
Collection >> collect: collectBlock thenSelect: selectBlock [
	^ (self collect: collectBlock) select: selectBlock
]

{ #category : 'enumerating' }
Collection >> collect: collectBlock thenReject: rejectBlock [
	^ (self collect: collectBlock) reject: rejectBlock
]

{ #category : 'enumerating' }
Collection >> collect: collectBlock thenDo: doBlock [
	self do: [ :each | doBlock value: (collectBlock value: each) ]
]

{ #category : 'enumerating' }
Collection >> select: selectBlock thenCollect: collectBlock [
	^ (self select: selectBlock) collect: collectBlock
]

{ #category : 'enumerating' }
Collection >> select: selectBlock thenDo: doBlock [
	self do: [ :each | (selectBlock value: each) ifTrue: [ doBlock value: each ] ]
]

{ #category : 'enumerating' }
Collection >> reject: rejectBlock thenCollect: collectBlock [
	^ (self reject: rejectBlock) collect: collectBlock
]

{ #category : 'enumerating' }
Collection >> reject: rejectBlock thenDo: doBlock [
	self do: [ :each | (rejectBlock value: each) ifFalse: [ doBlock value: each ] ]
]

{ #category : 'enumerating' }
Collection >> detect: aBlock [
	^ self detect: aBlock ifNone: [ self errorNotFound: aBlock ]
]

{ #category : 'enumerating' }
Collection >> detect: aBlock ifNone: noneBlock [
	self do: [ :each | (aBlock value: each) ifTrue: [ ^ each ] ].
	^ noneBlock value
]

{ #category : 'enumerating' }
Collection >> detect: aBlock ifFound: foundBlock [
	self detect: aBlock ifFound: foundBlock ifNone: [ nil ]
]

{ #category : 'enumerating' }
Collection >> detect: aBlock ifFound: foundBlock ifNone: noneBlock [
	^ foundBlock cull: (self detect: aBlock ifNone: [ ^ noneBlock value ])
]

{ #category : 'enumerating' }
Collection >> detectMax: aBlock [
	^ self detectBest: aBlock by: [ :new :best | new > best ]
]

{ #category : 'enumerating' }
Collection >> detectMin: aBlock [
	^ self detectBest: aBlock by: [ :new :best | new < best ]
]

{ #category : 'enumerating' }
Collection >> count: aBlock [
	| count |
	count := 0.
	self do: [ :each | (aBlock value: each) ifTrue: [ count := count + 1 ] ].
	^ count
]

{ #category : 'enumerating' }
Collection >> inject: initial into: aBlock [
	| result |
	result := initial.
	self do: [ :each | result := aBlock value: result value: each ].
	^ result
]

{ #category : 'enumerating' }
Collection >> fold: aBlock [
	| result isFirst |
	isFirst := true.
	self do: [ :each |
		result := isFirst ifTrue: [ each ] ifFalse: [ aBlock value: result value: each ].
		isFirst := false ].
	^ isFirst ifTrue: [ self errorEmptyCollection ] ifFalse: [ result ]
]

{ #category : 'enumerating' }
Collection >> reduce: aBlock [
	^ self asArray reduceLeft: aBlock
]

{ #category : 'enumerating' }
Collection >> flatCollect: aBlock [
	^ self flatCollect: aBlock as: self species
]

{ #category : 'enumerating' }
Collection >> flatCollect: aBlock as: aClass [
	| all |
	all := OrderedCollection new.
	self do: [ :each | all addAll: (aBlock value: each) ].
	^ aClass withAll: all
]

{ #category : 'enumerating' }
Collection >> flatCollectAsSet: aBlock [
	^ self flatCollect: aBlock as: Set
]

{ #category : 'enumerating' }
Collection >> gather: aBlock [
	^ self flatCollect: aBlock as: Array
]

{ #category : 'enumerating' }
Collection >> flattened [
	"An Array of the leaves of nested collections. Strings are leaves."

	^ Array streamContents: [ :stream | self flattenOn: stream ]
]

{ #category : 'enumerating' }
Collection >> flattenOn: aStream [
	self do: [ :each | each flattenOn: aStream ]
]

{ #category : 'enumerating' }
Collection >> groupedBy: aBlock [
	| groups |
	groups := OrderedDictionary new.
	self do: [ :each |
		(groups at: (aBlock value: each) ifAbsentPut: [ OrderedCollection new ]) add: each ].
	groups associationsDo: [ :each | each value: (self likeMeWithAll: each value) ].
	^ groups
]

{ #category : 'enumerating' }
Collection >> groupedBy: aBlock having: selectBlock [
	^ (self groupedBy: aBlock) select: selectBlock
]

{ #category : 'enumerating' }
Collection >> do: aBlock displayingProgress: aLabel [
	"There is no display."

	self do: aBlock
]

{ #category : 'enumerating' }
Collection >> findFirstInByteString: aString startingAt: start [
	^ aString indexOfAnyOf: self startingAt: start
]

{ #category : 'set operations' }
Collection >> union: aCollection [
	^ self likeMeWithAll: (self asSet copy addAll: aCollection; yourself)
]

{ #category : 'set operations' }
Collection >> intersection: aCollection [
	| other |
	other := aCollection asSet.
	^ self likeMeWithAll: (self asSet select: [ :each | other includes: each ])
]

{ #category : 'set operations' }
Collection >> difference: aCollection [
	^ self copyWithoutAll: aCollection
]

{ #category : 'set operations' }
Collection >> | aCollection [
	^ self union: aCollection
]

{ #category : 'set operations' }
Collection >> & aCollection [
	^ self intersection: aCollection
]

{ #category : 'set operations' }
Collection >> \ aCollection [
	^ self difference: aCollection
]

{ #category : 'copying' }
Collection >> , aCollection [
	^ self copy addAll: aCollection; yourself
]

{ #category : 'copying' }
Collection >> copyEmpty [
	^ self species new
]

{ #category : 'copying' }
Collection >> copyWith: anObject [
	^ self copy add: anObject; yourself
]

{ #category : 'copying' }
Collection >> copyWithout: anObject [
	^ self reject: [ :each | each = anObject ]
]

{ #category : 'copying' }
Collection >> copyWithoutAll: aCollection [
	| unwanted |
	unwanted := (aCollection isSequenceable and: [ aCollection size > 16 ])
		ifTrue: [ aCollection asSet ]
		ifFalse: [ aCollection ].
	^ self reject: [ :each | unwanted includes: each ]
]

{ #category : 'copying' }
Collection >> copyWithoutDuplicates [
	| seen |
	seen := Set new.
	^ self select: [ :each | seen addIfAbsent: each ]
]

{ #category : 'copying' }
Collection >> copyWithAll: aCollection [
	^ self , aCollection
]

{ #category : 'copying' }
Collection >> copyWithoutFirstOccurrenceOf: anObject [
	| found |
	found := false.
	^ self reject: [ :each | found not and: [ found := each = anObject ] ]
]

{ #category : 'copying' }
Collection >> copyWithoutFirst: anObject [
	^ self copyWithoutFirstOccurrenceOf: anObject
]

{ #category : 'converting' }
Collection >> asArray [
	| array index |
	array := Array new: self size.
	index := 0.
	self do: [ :each | array at: (index := index + 1) put: each ].
	^ array
]

{ #category : 'converting' }
Collection >> asByteArray [
	^ ByteArray withAll: self
]

{ #category : 'converting' }
Collection >> asOrderedCollection [
	^ OrderedCollection withAll: self
]

{ #category : 'converting' }
Collection >> asSortedCollection [
	^ SortedCollection withAll: self
]

{ #category : 'converting' }
Collection >> asSortedCollection: aBlock [
	^ (SortedCollection sortBlock: aBlock) addAll: self; yourself
]

{ #category : 'converting' }
Collection >> asSet [
	^ Set withAll: self
]

{ #category : 'converting' }
Collection >> asIdentitySet [
	^ IdentitySet withAll: self
]

{ #category : 'converting' }
Collection >> asBag [
	^ Bag withAll: self
]

{ #category : 'converting' }
Collection >> asLinkedList [
	^ LinkedList withAll: self
]

{ #category : 'converting' }
Collection >> asDictionary [
	^ Dictionary newFrom: self
]

{ #category : 'converting' }
Collection >> asOrderedDictionary [
	^ OrderedDictionary newFrom: self
]

{ #category : 'converting' }
Collection >> asCharacterSet [
	^ CharacterSet withAll: self
]

{ #category : 'converting' }
Collection >> asNewArray [
	^ Array withAll: self
]

{ #category : 'converting' }
Collection >> asMultilineString [
	^ String cr join: self
]

{ #category : 'sorting' }
Collection >> sorted [
	^ self sorted: nil
]

{ #category : 'sorting' }
Collection >> sorted: aBlock [
	^ (Array withAll: self) sort: aBlock
]

{ #category : 'printing' }
Collection >> printOn: aStream [
	self printNameOn: aStream.
	self printElementsOn: aStream
]

{ #category : 'printing' }
Collection >> printNameOn: aStream [
	super printOn: aStream
]

{ #category : 'printing' }
Collection >> printElementsOn: aStream [
	aStream nextPut: $(.
	self printOn: aStream delimiter: ' '.
	aStream nextPut: $)
]

{ #category : 'printing' }
Collection >> printOn: aStream delimiter: aString [
	self do: [ :each | aStream print: each ] separatedBy: [ aStream nextPutAll: aString ]
]

{ #category : 'printing' }
Collection >> asStringOn: aStream delimiter: aString [
	self
		do: [ :each | aStream nextPutAll: each asString ]
		separatedBy: [ aStream nextPutAll: aString ]
]

{ #category : 'printing' }
Collection >> asStringOn: aStream delimiter: aString last: lastDelimiter [
	self withIndexDo: [ :each :i |
		i > 1 ifTrue: [
			aStream nextPutAll: (i = self size ifTrue: [ lastDelimiter ] ifFalse: [ aString ]) ].
		aStream nextPutAll: each asString ]
]

{ #category : 'printing' }
Collection >> asCommaString [
	^ ', ' join: self
]

{ #category : 'printing' }
Collection >> asCommaStringAnd [
	^ String streamContents: [ :stream | self asStringOn: stream delimiter: ', ' last: ' and ' ]
]

{ #category : 'printing' }
Collection >> storeOn: aStream [
	self isSelfEvaluating ifTrue: [ ^ self printOn: aStream ].
	aStream
		nextPut: $(;
		nextPutAll: self class name;
		nextPutAll: ' newFrom: {'.
	self associationsDo: [ :each | aStream store: each; nextPut: $. ].
	aStream nextPutAll: '})'
]

{ #category : 'printing' }
Collection >> printOn: aStream delimiter: aString last: lastDelimiter [
	(self collect: [ :each | each printString ] as: Array)
		asStringOn: aStream
		delimiter: aString
		last: lastDelimiter
]

{ #category : 'comparing' }
Collection >> hash [
	| hash |
	hash := self size.
	self size <= 10 ifTrue: [ self do: [ :each | hash := hash + each hash hashMultiply ] ].
	^ hash
]

{ #category : 'error handling' }
Collection >> emptyCheck [
	self isEmpty ifTrue: [ self errorEmptyCollection ]
]

{ #category : 'error handling' }
Collection >> errorEmptyCollection [
	^ CollectionIsEmpty signalWith: self
]

{ #category : 'error handling' }
Collection >> errorNotFound: anObject [
	^ NotFound signalFor: anObject in: self
]

{ #category : 'error handling' }
Collection >> errorSizeMismatch [
	^ SizeMismatch signal: 'the collections differ in size'
]

{ #category : 'private' }
Collection >> likeMeWithAll: aCollection [
	^ self copyEmpty addAll: aCollection; yourself
]

{ #category : 'private' }
Collection >> fillFrom: aCollection with: aBlock [
	aCollection do: [ :each | self add: (aBlock value: each) ]
]

{ #category : 'private' }
Collection >> detectBest: aBlock by: isBetter [
	| best bestScore |
	self do: [ :each |
		| score |
		score := aBlock value: each.
		(bestScore isNil or: [ isBetter value: score value: bestScore ]) ifTrue: [
			best := each.
			bestScore := score ] ].
	^ best
]
