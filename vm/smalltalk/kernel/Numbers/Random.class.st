"
Park and Miller's minimal standard generator. Equal seeds give equal sequences. It is not for
secrets.
"
Class {
	#name : 'Random',
	#superclass : 'Object',
	#instVars : [ 'seed', 'state' ],
	#classVars : [ 'Shared' ],
	#package : 'Numbers'
}

{ #category : 'instance creation' }
Random class >> seed: anInteger [
	^ self new seed: anInteger
]

{ #category : 'instance creation' }
Random class >> shared [
	^ Shared ifNil: [ Shared := self new ]
]

{ #category : 'initialization' }
Random >> initialize [
	self seed: Time monotonicNanoseconds + self identityHash
]

{ #category : 'accessing' }
Random >> seed [
	^ seed
]

{ #category : 'accessing' }
Random >> seed: aNumber [
	seed := aNumber.
	state := aNumber truncated \\ 2147483647 max: 1
]

{ #category : 'accessing' }
Random >> next [
	"A Float between 0 and 1, both left out."

	^ self nextState / 2147483647.0
]

{ #category : 'accessing' }
Random >> next: count [
	^ (1 to: count) collect: [ :i | self next ]
]

{ #category : 'accessing' }
Random >> nextInteger: limit [
	"An Integer from 1 to the limit."

	| value range |
	limit < 1 ifTrue: [ ^ self error: 'the limit of a random integer must be at least 1' ].
	limit < 16r100000 ifTrue: [ ^ (self next * limit) truncated + 1 ].
	value := 0.
	range := 1.
	[ range < (limit * 1024) ] whileTrue: [
		value := value * 2147483646 + self nextState - 1.
		range := range * 2147483646 ].
	^ value * limit // range + 1
]

{ #category : 'accessing' }
Random >> nextInt: limit [
	^ self nextInteger: limit
]

{ #category : 'accessing' }
Random >> nextBetween: least and: most [
	^ self next * (most - least) + least
]

{ #category : 'accessing' }
Random >> nextIntegerBetween: least and: most [
	^ least - 1 + (self nextInteger: most - least + 1)
]

{ #category : 'accessing' }
Random >> next: count into: anArray [
	1 to: count do: [ :i | anArray at: i put: self next ].
	^ anArray
]

{ #category : 'private' }
Random >> nextState [
	^ state := state * 16807 \\ 2147483647
]
