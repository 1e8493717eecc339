"
The library's collections, on the numbers from 0 to 999 in a scrambled order.
"
Class {
	#name : 'Collections',
	#superclass : 'Object',
	#instVars : [ 'shuffled' ],
	#package : 'Workloads'
}

{ #category : 'initialization' }
Collections >> initialize [
	shuffled := (1 to: 1000) collect: [ :each | each * 617 \\ 1000 ]
]

{ #category : 'benchmarks' }
Collections >> benchQueue [
	[ self passThroughQueue ] benchFor: 200 milliSeconds expecting: 499500
]

{ #category : 'benchmarks' }
Collections >> benchDictionary [
	[ self histogram inject: 0 into: [ :sum :count | sum + (count * count) ] ]
		benchFor: 200 milliSeconds
		expecting: 4000
]

{ #category : 'benchmarks' }
Collections >> benchSet [
	| doubles |
	doubles := shuffled collect: [ :each | each * 2 ].
	[ self countOf: doubles in: shuffled asSet ] benchFor: 200 milliSeconds expecting: 500
]

{ #category : 'benchmarks' }
Collections >> benchSort [
	| sorted |
	sorted := (0 to: 999) asArray.
	[ shuffled sorted: [ :a :b | a <= b ] ] benchFor: 200 milliSeconds expecting: sorted
]

{ #category : 'private' }
Collections >> passThroughQueue [
	| queue sum |
	queue := OrderedCollection new.
	sum := 0.
	shuffled do: [ :each |
		queue addLast: each.
		each odd ifTrue: [ sum := sum + queue removeFirst ] ].
	[ queue isEmpty ] whileFalse: [ sum := sum + queue removeLast ].
	^ sum
]

{ #category : 'private' }
Collections >> histogram [
	| counts |
	counts := Dictionary new.
	shuffled do: [ :each | counts at: each // 4 put: (counts at: each // 4 ifAbsent: [ 0 ]) + 1 ].
	^ counts
]

{ #category : 'private' }
Collections >> countOf: candidates in: aSet [
	^ candidates count: [ :each | aSet includes: each ]
]
