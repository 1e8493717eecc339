"
How often a block ran in some time, as benchFor: answers it.
"
Class {
	#name : 'BenchmarkResult',
	#superclass : 'Object',
	#instVars : [ 'iterations', 'elapsedTime' ],
	#package : 'Time'
}

{ #category : 'instance creation' }
BenchmarkResult class >> of: aBlock runFor: aDuration [
	"The clock is read only between batches. They double until one takes a hundredth of the time."

	| limit start elapsed batch count |
	limit := aDuration asNanoSeconds.
	batch := 1.
	count := elapsed := 0.
	start := Time monotonicNanoseconds.
	[
		| before |
		before := elapsed.
		self run: aBlock times: batch.
		count := count + batch.
		elapsed := Time monotonicNanoseconds - start.
		elapsed - before * 100 < limit ifTrue: [ batch := batch * 2 ].
		elapsed < limit ] whileTrue.
	^ self new iterations: count; elapsedTime: elapsed nanoSeconds
]

{ #category : 'private' }
BenchmarkResult class >> run: aBlock times: count [
	1 to: count do: [ :i | aBlock opaqueValue ]
]

{ #category : 'accessing' }
BenchmarkResult >> iterations [
	^ iterations
]

{ #category : 'accessing' }
BenchmarkResult >> iterations: anInteger [
	iterations := anInteger
]

{ #category : 'accessing' }
BenchmarkResult >> elapsedTime [
	^ elapsedTime
]

{ #category : 'accessing' }
BenchmarkResult >> elapsedTime: aDuration [
	elapsedTime := aDuration
]

{ #category : 'accessing' }
BenchmarkResult >> frequency [
	"Iterations a second."

	^ (iterations / elapsedTime totalSeconds) asFloat
]

{ #category : 'accessing' }
BenchmarkResult >> period [
	"The time of one iteration, to the nearest nanosecond."

	^ elapsedTime / iterations
]

{ #category : 'printing' }
BenchmarkResult >> printOn: aStream [
	super printOn: aStream.
	aStream
		nextPut: $(;
		nextPutAll: iterations asStringWithCommas;
		nextPutAll: (' iteration' asPluralBasedOn: iterations);
		nextPutAll: ' in ';
		nextPutAll: elapsedTime humanReadablePrintString;
		nextPutAll: '. '.
	self printFrequencyOn: aStream.
	aStream nextPut: $)
]

{ #category : 'printing' }
BenchmarkResult >> printFrequencyOn: aStream [
	self frequency printOn: aStream showingDecimalPlaces: 3.
	aStream nextPutAll: ' per second'
]

{ #category : 'printing' }
BenchmarkResult >> shortPrintString [
	^ String streamContents: [ :stream | self printFrequencyOn: stream ]
]
