"
Single operations of the class library on some number of elements. Each makes its input, and answers
a block to time, which checks its own result. operations.js has their twins.
"
Class {
	#name : 'LibraryOperations',
	#superclass : 'Object',
	#instVars : [ 'size', 'seed' ],
	#package : 'Library'
}

{ #category : 'running' }
LibraryOperations class >> run: aSymbol size: size iterations: count [
	"Small sizes are repeated, so that an iteration always handles a million elements."

	| operation |
	operation := (self new setSize: size) perform: aSymbol.
	count timesRepeat: [
		| time |
		time := [
			(1000000 // size max: 1) timesRepeat: [
				self assert: operation value description: 'wrong result' ] ] timeToRun.
		Transcript
			show: aSymbol , ': iterations=1 runtime: ' , time asMicroseconds printString , 'us';
			cr ]
]

{ #category : 'operations' }
LibraryOperations >> bothEnds [
	^ [
		| queue sum |
		queue := OrderedCollection new.
		1 to: size // 2 do: [ :i | queue addFirst: i; addLast: i ].
		sum := 0.
		[ queue isEmpty ] whileFalse: [ sum := sum + queue removeFirst - queue removeLast ].
		sum = 0 ]
]

{ #category : 'operations' }
LibraryOperations >> integerKeys [
	^ self dictionaryOf: self numbers
]

{ #category : 'operations' }
LibraryOperations >> stringKeys [
	^ self dictionaryOf: (self numbers collect: [ :each | 'key' , each printString ])
]

{ #category : 'operations' }
LibraryOperations >> floatKeys [
	^ self dictionaryOf: (self numbers collect: [ :each | each / 1024.0 + 0.0001 ])
]

{ #category : 'operations' }
LibraryOperations >> pointKeys [
	^ self dictionaryOf: ((0 to: size - 1) collect: [ :i | i // 1000 @ (i \\ 1000) ])
]

{ #category : 'operations' }
LibraryOperations >> set [
	| keys |
	keys := self numbers.
	^ [
		| set found |
		set := Set new.
		keys do: [ :each | set add: each ].
		found := keys count: [ :each | set includes: each ].
		keys do: [ :each | set remove: each ].
		found = size and: [ set isEmpty ] ]
]

{ #category : 'operations' }
LibraryOperations >> sort [
	| numbers |
	numbers := self numbers.
	^ [ (numbers sorted: [ :a :b | a <= b ]) isSorted ]
]

{ #category : 'operations' }
LibraryOperations >> collect [
	| numbers |
	numbers := self numbers.
	^ [ (numbers collect: [ :each | each >> 1 ]) last = (numbers last >> 1) ]
]

{ #category : 'operations' }
LibraryOperations >> streamWriting [
	^ [
		(String streamContents: [ :stream |
			size timesRepeat: [ stream nextPutAll: 'word'; space ] ]) size = (size * 5) ]
]

{ #category : 'operations' }
LibraryOperations >> substringSearch [
	| text |
	text := self text , 'needle'.
	^ [ (text findString: 'needle') = (text size - 5) and: [ (text findString: '12 x') = 0 ] ]
]

{ #category : 'operations' }
LibraryOperations >> splitting [
	| text |
	text := self text.
	^ [ (text splitOn: ' ') size = size ]
]

{ #category : 'operations' }
LibraryOperations >> integerText [
	| numbers |
	numbers := self numbers.
	^ [ numbers allSatisfy: [ :each | each printString asNumber = each ] ]
]

{ #category : 'operations' }
LibraryOperations >> floatText [
	| numbers |
	numbers := self numbers collect: [ :each | each / 7.0 ].
	^ [ numbers allSatisfy: [ :each | each printString asNumber = each ] ]
]

{ #category : 'operations' }
LibraryOperations >> largeMultiplication [
	"The size is the number of digits."

	| nines square |
	nines := 10 ** size - 1.
	square := 10 ** (2 * size) - (2 * nines) - 1.
	^ [ nines * (nines + 0) = square ]
]

{ #category : 'operations' }
LibraryOperations >> largePrinting [
	| nines |
	nines := 10 ** size - 1.
	^ [ nines printString size = size ]
]

{ #category : 'operations' }
LibraryOperations >> exceptions [
	^ [
		| handled |
		handled := 0.
		size timesRepeat: [
			[ Error signal: 'failed' ] on: Error do: [ :error | handled := handled + 1 ] ].
		handled = size ]
]

{ #category : 'private' }
LibraryOperations >> setSize: anInteger [
	size := anInteger.
	seed := 1
]

{ #category : 'private' }
LibraryOperations >> numbers [
	"All different, in no order."

	^ (1 to: size) collect: [ :i | (seed := seed * 16807 \\ 2147483647) - 1073741824 ]
]

{ #category : 'private' }
LibraryOperations >> text [
	^ ' ' join: (self numbers collect: [ :each | each \\ 1000 ])
]

{ #category : 'private' }
LibraryOperations >> dictionaryOf: keys [
	^ [
		| table found |
		table := Dictionary new.
		keys do: [ :each | table at: each put: 1 ].
		found := keys inject: 0 into: [ :sum :each | sum + (table at: each) ].
		keys do: [ :each | table removeKey: each ].
		found = size and: [ table isEmpty ] ]
]
