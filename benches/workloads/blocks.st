"
Blocks as loop bodies, as values that outlive their method, and as ways out of it.
"
Class {
	#name : 'Blocks',
	#superclass : 'Object',
	#instVars : [ 'numbers' ],
	#package : 'Workloads'
}

{ #category : 'initialization' }
Blocks >> initialize [
	numbers := (1 to: 1000) asArray
]

{ #category : 'benchmarks' }
Blocks >> benchInject [
	[ numbers inject: 0 into: [ :sum :each | sum + each ] ]
		benchFor: 200 milliSeconds
		expecting: 500500
]

{ #category : 'benchmarks' }
Blocks >> benchPipeline [
	[ ((numbers select: [ :each | each even ]) collect: [ :each | each * 3 ])
		inject: 0 into: [ :sum :each | sum + each ] ]
		benchFor: 200 milliSeconds
		expecting: 751500
]

{ #category : 'benchmarks' }
Blocks >> benchNonLocalReturn [
	[ numbers inject: 0 into: [ :sum :each | sum + (self firstAbove: each \\ 4) ] ]
		benchFor: 200 milliSeconds
		expecting: 2500
]

{ #category : 'benchmarks' }
Blocks >> benchEscaping [
	[ (numbers collect: [ :each | self counterFrom: each ])
		inject: 0 into: [ :sum :counter | sum + counter value + counter value ] ]
		benchFor: 200 milliSeconds
		expecting: 1004000
]

{ #category : 'benchmarks' }
Blocks >> benchExceptions [
	[ numbers inject: 0 into: [ :sum :each | sum + (self guarded: each) ] ]
		benchFor: 200 milliSeconds
		expecting: 451000
]

{ #category : 'private' }
Blocks >> firstAbove: limit [
	numbers do: [ :each | each > limit ifTrue: [ ^ each ] ].
	^ nil
]

{ #category : 'private' }
Blocks >> counterFrom: start [
	| count |
	count := start.
	^ [ count := count + 1 ]
]

{ #category : 'private' }
Blocks >> guarded: number [
	"One number in ten fails and counts as nothing; each clean-up counts as one."

	| cleanUps result |
	cleanUps := 0.
	result := [
		[ number \\ 10 = 0 ifTrue: [ Error new signal: 'round' ] ifFalse: [ number ] ]
			ensure: [ cleanUps := cleanUps + 1 ] ]
		on: Error do: [ :error | error return: 0 ].
	^ result + cleanUps
]
