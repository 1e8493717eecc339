"
Fills a sequence, and replaces it by a larger or a wider one when it must. The readLimit catches up
with the position only when that moves back.
"
Class {
	#name : 'WriteStream',
	#superclass : 'PositionableStream',
	#instVars : [ 'writeLimit' ],
	#package : 'Streams'
}

{ #category : 'instance creation' }
WriteStream class >> with: aSequence [
	^ (self on: aSequence copy) with: aSequence size
]

{ #category : 'initialization' }
WriteStream >> on: aSequence [
	collection := aSequence isReadOnlyObject
		ifTrue: [ aSequence copyFrom: 1 to: aSequence size ]
		ifFalse: [ aSequence ].
	position := readLimit := 0.
	writeLimit := aSequence size
]

{ #category : 'accessing' }
WriteStream >> contents [
	^ collection copyFrom: 1 to: position
]

{ #category : 'accessing' }
WriteStream >> size [
	^ readLimit := readLimit max: position
]

{ #category : 'accessing' }
WriteStream >> last [
	^ collection at: position
]

{ #category : 'accessing' }
WriteStream >> peekLast [
	^ self peekBack
]

{ #category : 'positioning' }
WriteStream >> resetContents [
	position := readLimit := 0
]

{ #category : 'positioning' }
WriteStream >> resetToStart [
	self resetContents
]

{ #category : 'positioning' }
WriteStream >> reset [
	readLimit := self size.
	position := 0
]

{ #category : 'reading' }
WriteStream >> next [
	^ self shouldNotImplement
]

{ #category : 'writing' }
WriteStream >> nextPut: anObject [
	position = writeLimit ifTrue: [ self growBy: 1 ].
	(collection tryAt: position + 1 put: anObject) == anObject ifFalse: [
		collection := collection asWideString.
		collection at: position + 1 put: anObject ].
	position := position + 1.
	^ anObject
]

{ #category : 'writing' }
WriteStream >> nextPutAll: aCollection [
	aCollection class == collection class ifFalse: [ ^ self nextPutAllOfOtherKind: aCollection ].
	^ self copy: aCollection size from: aCollection startingAt: 1
]

{ #category : 'writing' }
WriteStream >> next: count putAll: aSequence startingAt: start [
	aSequence class == collection class ifFalse: [
		^ super next: count putAll: aSequence startingAt: start ].
	^ self copy: count from: aSequence startingAt: start
]

{ #category : 'writing' }
WriteStream >> ensureEndsWith: anObject [
	(position = 0 or: [ self peekBack = anObject ]) ifFalse: [ self nextPut: anObject ]
]

{ #category : 'writing' }
WriteStream >> ensureASpace [
	self peekBack == Character space ifFalse: [ self space ]
]

{ #category : 'writing' }
WriteStream >> ensureNoSpace [
	[ self peekBack == Character space ] whileTrue: [ self skip: -1 ]
]

{ #category : 'writing' }
WriteStream >> ensureCr [
	self ensureEndsWith: Character cr
]

{ #category : 'private' }
WriteStream >> with: size [
	position := readLimit := size
]

{ #category : 'private' }
WriteStream >> copy: count from: aSequence startingAt: start [
	| end |
	end := position + count.
	end > writeLimit ifTrue: [ self growBy: count ].
	collection replaceFrom: position + 1 to: end with: aSequence startingAt: start.
	position := end.
	^ aSequence
]

{ #category : 'private' }
WriteStream >> nextPutAllOfOtherKind: aCollection [
	(collection isString and: [ aCollection isString ]) ifFalse: [
		^ super nextPutAll: aCollection ].
	(aCollection isWideString and: [ aCollection isOctetString not ]) ifTrue: [
		collection := collection asWideString ].
	^ self copy: aCollection size from: aCollection startingAt: 1
]

{ #category : 'private' }
WriteStream >> growBy: count [
	collection := collection grownBy: (writeLimit max: count + 16).
	writeLimit := collection size
]
