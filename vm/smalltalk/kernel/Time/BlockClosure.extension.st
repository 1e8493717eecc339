Extension { #name : 'BlockClosure' }

{ #category : '*Time' }
BlockClosure >> timeToRun [
	| start |
	start := Time monotonicNanoseconds.
	self value.
	^ (Time monotonicNanoseconds - start) nanoSeconds
]

{ #category : '*Time' }
BlockClosure >> durationToRun [
	^ self timeToRun
]

{ #category : '*Time' }
BlockClosure >> millisecondsToRun [
	^ self timeToRun asMilliSeconds
]

{ #category : '*Time' }
BlockClosure >> bench [
	^ self benchFor: 5 seconds
]

{ #category : '*Time' }
BlockClosure >> benchFor: aDuration [
	^ BenchCommand measure: self for: aDuration
]

{ #category : '*Time' }
BlockClosure >> microsecondsToRun [
	^ self timeToRun asMicroseconds
]
