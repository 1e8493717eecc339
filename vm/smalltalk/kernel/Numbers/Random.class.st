"
A permuted congruential generator. A seed gives the sequence that it gives in Pharo 12. It is not
for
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
	"The increment is the generator's own."

	seed := aNumber.
	state := DoubleWordArray with: aNumber truncated + 1442695040888963407 \\ (1 << 64).
	self nextBits
]

{ #category : 'accessing' }
Random >> next [
	"A Float from 0 up to, but not including, 1."

	^ self nextBits / 2147483648.0
]

{ #category : 'accessing' }
Random >> next: count [
	^ (1 to: count) collect: [ :i | self next ]
]

{ #category : 'accessing' }
Random >> nextInteger: limit [
	"An Integer from 1 to the limit. Where one draw has too few bits, it takes more."

	| bits count |
	limit < 1 ifTrue: [ ^ self error: 'the limit of a random integer must be at least 1' ].
	limit <= 16r1000000 ifTrue: [ ^ self nextBits * limit // 16r80000000 + 1 ].
	bits := count := 0.
	[ count < (limit ceiling highBit + 7) ] whileTrue: [
		bits := bits << 31 + self nextBits.
		count := count + 31 ].
	^ bits * limit // (1 << count) + 1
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
Random >> nextBits [
	"31 of them."

	^ self step: state
]

{ #category : 'private' }
Random >> step: aDoubleWordArray [
	<primitive: 633>
	^ self primitiveFailed
]
