"
Building, scanning and splitting text: 300 words of 50 kinds.
"
Class {
	#name : 'Strings',
	#superclass : 'Object',
	#instVars : [ 'text' ],
	#package : 'Workloads'
}

{ #category : 'initialization' }
Strings >> initialize [
	text := self build
]

{ #category : 'benchmarks' }
Strings >> benchBuild [
	[ self build size ] benchFor: 200 milliSeconds expecting: 2040
]

{ #category : 'benchmarks' }
Strings >> benchScan [
	[ text asUppercase reversed count: [ :each | each isVowel ] ]
		benchFor: 200 milliSeconds
		expecting: 300
]

{ #category : 'benchmarks' }
Strings >> benchWords [
	[ self wordCounts at: 'word7' ] benchFor: 200 milliSeconds expecting: 6
]

{ #category : 'private' }
Strings >> build [
	^ String streamContents: [ :stream |
		1 to: 300 do: [ :each | stream nextPutAll: 'word'; print: each \\ 50; space ] ]
]

{ #category : 'private' }
Strings >> wordCounts [
	| counts |
	counts := Dictionary new.
	text substrings do: [ :word | counts at: word put: (counts at: word ifAbsent: [ 0 ]) + 1 ].
	^ counts
]
