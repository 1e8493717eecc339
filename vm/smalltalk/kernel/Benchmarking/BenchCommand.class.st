"
What facet bench does. A benchmark is a unary method whose selector starts with bench and that
sends benchFor: once. While I run one, benchFor: comes to me: I split its duration into samples
and print a ReBench log line for each, with the time of one evaluation.
"
Class {
	#name : 'BenchCommand',
	#superclass : 'Object',
	#instVars : [
		'patterns', 'samples', 'iterations', 'duration', 'isListing', 'current', 'hasMeasured' ],
	#classVars : [ 'Running' ],
	#package : 'Benchmarking'
}

{ #category : 'running' }
BenchCommand class >> run [
	self new runWith: Smalltalk arguments
]

{ #category : 'running' }
BenchCommand class >> measure: aBlock for: aDuration [
	^ Running
		ifNil: [ BenchmarkResult of: aBlock runFor: aDuration ]
		ifNotNil: [ Running measure: aBlock for: aDuration ]
]

{ #category : 'initialization' }
BenchCommand >> initialize [
	patterns := OrderedCollection new.
	samples := 10.
	isListing := false
]

{ #category : 'running' }
BenchCommand >> runWith: arguments [
	self parse: (arguments flatCollect: [ :each | self splitOption: each ]) readStream.
	self selectedBenchmarks do: [ :each |
		isListing ifTrue: [ Stdio stdout nextPutAll: each name; lf ] ifFalse: [ self run: each ] ]
]

{ #category : 'running' }
BenchCommand >> run: aBenchmark [
	current := aBenchmark.
	hasMeasured := false.
	Running := self.
	[ aBenchmark run ] ensure: [ Running := nil ].
	hasMeasured ifFalse: [ self stop: aBenchmark name , ' does not send benchFor:' status: 1 ]
]

{ #category : 'running' }
BenchCommand >> measure: aBlock for: aDuration [
	| results |
	hasMeasured ifTrue: [ self stop: current name , ' sends benchFor: more than once' status: 1 ].
	hasMeasured := true.
	results := (1 to: samples) collect: [ :each |
		self show: (self sample: aBlock for: (duration ifNil: [ aDuration ]) / samples) ].
	^ BenchmarkResult new
		iterations: (results sum: [ :each | each iterations ]);
		elapsedTime: (results sum: [ :each | each elapsedTime asNanoSeconds ]) nanoSeconds
]

{ #category : 'running' }
BenchCommand >> sample: aBlock for: aDuration [
	iterations ifNil: [ ^ BenchmarkResult of: aBlock runFor: aDuration ].
	^ BenchmarkResult new
		iterations: iterations;
		elapsedTime: [ BenchmarkResult run: aBlock times: iterations ] timeToRun
]

{ #category : 'running' }
BenchCommand >> show: aResult [
	"Readers of the log do not divide by the number of iterations, so it is always 1."

	| microseconds |
	microseconds := aResult elapsedTime asNanoSeconds / aResult iterations / 1000.
	Stdio stdout
		nextPutAll: current name;
		nextPutAll: ': iterations=1 runtime: ';
		nextPutAll: (microseconds printShowingDecimalPlaces: 6);
		nextPutAll: 'us';
		lf;
		flush.
	^ aResult
]

{ #category : 'selecting' }
BenchCommand >> selectedBenchmarks [
	| all |
	all := BenchMethod allLoaded.
	all ifEmpty: [ self refuse: 'no benchmarks are loaded; name their file with --load' ].
	patterns ifEmpty: [ ^ all ].
	^ (patterns flatCollect: [ :pattern |
		(all select: [ :each | each matches: pattern ]) ifEmpty: [
			self refuse: 'no benchmark matches ' , pattern ] ]) removeDuplicates
]

{ #category : 'options' }
BenchCommand >> splitOption: aString [
	^ ('--*=*' match: aString)
		ifTrue: [ { aString copyUpTo: $=. aString copyAfter: $= } ]
		ifFalse: [ { aString } ]
]

{ #category : 'options' }
BenchCommand >> parse: words [
	words do: [ :each |
		(each beginsWith: '-')
			ifTrue: [ self parseOption: each from: words ]
			ifFalse: [ patterns add: each ] ].
	(iterations notNil and: [ duration notNil ]) ifTrue: [
		self refuse: '--iterations and --time exclude each other' ]
]

{ #category : 'options' }
BenchCommand >> parseOption: option from: words [
	option = '--' ifTrue: [ ^ patterns addAll: words upToEnd ].
	option = '--list' ifTrue: [ ^ isListing := true ].
	option = '--samples' ifTrue: [ ^ samples := self countFor: option from: words ].
	option = '--iterations' ifTrue: [ ^ iterations := self countFor: option from: words ].
	option = '--time' ifTrue: [ ^ duration := (self countFor: option from: words) milliSeconds ].
	self refuse: 'there is no option ' , option
]

{ #category : 'options' }
BenchCommand >> countFor: option from: words [
	| word |
	word := words next ifNil: [ '' ].
	(word notEmpty and: [
		(word allSatisfy: [ :each | each between: $0 and: $9 ]) and: [ word asInteger > 0 ] ])
		ifFalse: [ self refuse: option , ' needs a whole number above zero' ].
	^ word asInteger
]

{ #category : 'errors' }
BenchCommand >> refuse: aString [
	self stop: aString status: 2
]

{ #category : 'errors' }
BenchCommand >> stop: aString status: anInteger [
	Stdio stderr nextPutAll: 'facet bench: '; nextPutAll: aString; lf.
	Smalltalk exit: anInteger
]
