"
A stream over a sequence in memory. The position counts the elements that lie behind.
"
Class {
	#name : 'PositionableStream',
	#superclass : 'Stream',
	#instVars : [ 'collection', 'position', 'readLimit' ],
	#package : 'Streams'
}

{ #category : 'instance creation' }
PositionableStream class >> on: aSequence [
	^ self basicNew initialize on: aSequence
]

{ #category : 'instance creation' }
PositionableStream class >> new [
	^ self error: 'a stream needs a collection; use on: or with:'
]

{ #category : 'initialization' }
PositionableStream >> on: aSequence [
	collection := aSequence.
	position := 0.
	readLimit := aSequence size
]

{ #category : 'accessing' }
PositionableStream >> contents [
	^ collection copyFrom: 1 to: self size
]

{ #category : 'accessing' }
PositionableStream >> originalContents [
	^ collection
]

{ #category : 'accessing' }
PositionableStream >> size [
	^ readLimit
]

{ #category : 'positioning' }
PositionableStream >> position [
	^ position
]

{ #category : 'positioning' }
PositionableStream >> position: anInteger [
	(anInteger between: 0 and: self size) ifFalse: [
		^ self error: 'Attempt to set the position of a stream out of bounds' ].
	position := anInteger
]

{ #category : 'positioning' }
PositionableStream >> reset [
	position := 0
]

{ #category : 'positioning' }
PositionableStream >> setToEnd [
	self position: self size
]

{ #category : 'positioning' }
PositionableStream >> skip: count [
	self position: (position + count min: self size)
]

{ #category : 'positioning' }
PositionableStream >> back [
	self position: position - 1.
	^ self peek
]

{ #category : 'positioning' }
PositionableStream >> setToStart [
	self reset
]

{ #category : 'positioning' }
PositionableStream >> positionOfSubCollection: aSequence [
	| index |
	index := collection indexOfSubCollection: aSequence startingAt: position + 1.
	index = 0 ifTrue: [ ^ 0 ].
	position := index + aSequence size - 1.
	^ index
]

{ #category : 'reading' }
PositionableStream >> next [
	^ position < readLimit ifTrue: [ collection at: (position := position + 1) ]
]

{ #category : 'reading' }
PositionableStream >> peek [
	^ position < readLimit ifTrue: [ collection at: position + 1 ]
]

{ #category : 'reading' }
PositionableStream >> peekBack [
	^ position > 0 ifTrue: [ collection at: position ]
]

{ #category : 'reading' }
PositionableStream >> peek: count [
	^ collection copyFrom: position + 1 to: (position + count min: readLimit)
]

{ #category : 'reading' }
PositionableStream >> next: count [
	| elements |
	elements := self peek: count.
	position := position + elements size.
	^ elements
]

{ #category : 'reading' }
PositionableStream >> upToEnd [
	^ self next: readLimit - position
]

{ #category : 'reading' }
PositionableStream >> upTo: anObject [
	^ self upToIndex: (collection indexOf: anObject startingAt: position + 1) skipping: 1
]

{ #category : 'reading' }
PositionableStream >> upToAll: aSequence [
	aSequence isEmpty ifTrue: [ ^ self next: 0 ].
	^ self
		upToIndex: (collection indexOfSubCollection: aSequence startingAt: position + 1)
		skipping: aSequence size
]

{ #category : 'reading' }
PositionableStream >> match: aSequence [
	"Move past the next occurrence, and answer whether there is one."

	| start |
	start := position.
	^ (self upToAll: aSequence) size + start < position or: [ aSequence isEmpty ]
]

{ #category : 'reading' }
PositionableStream >> nextMatchAll: aSequence [
	((self peek: aSequence size) hasEqualElements: aSequence) ifFalse: [ ^ false ].
	self skip: aSequence size.
	^ true
]

{ #category : 'reading' }
PositionableStream >> nextAvailable [
	^ self next: 32768
]

{ #category : 'reading' }
PositionableStream >> upToPosition: anInteger [
	^ self next: anInteger - position
]

{ #category : 'reading' }
PositionableStream >> nextLine [
	| break line |
	(collection isString and: [ position < readLimit ]) ifFalse: [ ^ super nextLine ].
	break := self indexOfLineBreak.
	line := self upToIndex: break skipping: 1.
	(break > 0 and: [ (collection at: break) == Character cr ]) ifTrue: [
		self peekFor: Character lf ].
	^ line
]

{ #category : 'testing' }
PositionableStream >> atEnd [
	^ position >= readLimit
]

{ #category : 'testing' }
PositionableStream >> isEmpty [
	^ self size = 0
]

{ #category : 'testing' }
PositionableStream >> notEmpty [
	^ self isEmpty not
]

{ #category : 'testing' }
PositionableStream >> isNotEmpty [
	^ self isEmpty not
]

{ #category : 'private' }
PositionableStream >> collectionSpecies [
	^ collection species
]

{ #category : 'private' }
PositionableStream >> upToIndex: index skipping: count [
	| elements |
	(index = 0 or: [ index + count - 1 > readLimit ]) ifTrue: [ ^ self upToEnd ].
	elements := collection copyFrom: position + 1 to: index - 1.
	position := index + count - 1.
	^ elements
]

{ #category : 'private' }
PositionableStream >> indexOfLineBreak [
	"Of the next CR or LF, or 0."

	position + 1 to: readLimit do: [ :i |
		| code |
		code := (collection at: i) codePoint.
		(code = 10 or: [ code = 13 ]) ifTrue: [ ^ i ] ].
	^ 0
]
