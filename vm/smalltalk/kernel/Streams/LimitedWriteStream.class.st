"
A WriteStream that evaluates a block once it holds enough, which stops even endless printing.
"
Class {
	#name : 'LimitedWriteStream',
	#superclass : 'WriteStream',
	#instVars : [ 'limit', 'limitBlock' ],
	#package : 'Streams'
}

{ #category : 'instance creation' }
LimitedWriteStream class >> on: aSequence limit: limit limitBlock: aBlock [
	^ (self on: aSequence) limit: limit; limitBlock: aBlock
]

{ #category : 'accessing' }
LimitedWriteStream >> limit: anInteger [
	limit := anInteger
]

{ #category : 'accessing' }
LimitedWriteStream >> limitBlock: aBlock [
	limitBlock := aBlock
]

{ #category : 'accessing' }
LimitedWriteStream >> limit [
	^ limit
]

{ #category : 'accessing' }
LimitedWriteStream >> limitBlock [
	^ limitBlock
]

{ #category : 'accessing' }
LimitedWriteStream >> setLimit: anInteger limitBlock: aBlock [
	self limit: anInteger; limitBlock: aBlock
]

{ #category : 'writing' }
LimitedWriteStream >> nextPut: anObject [
	^ position < limit ifTrue: [ super nextPut: anObject ] ifFalse: [ limitBlock value ]
]

{ #category : 'initialization' }
LimitedWriteStream >> on: aSequence [
	super on: aSequence.
	limit := SmallInteger maxVal
]

{ #category : 'private' }
LimitedWriteStream >> copy: count from: aSequence startingAt: start [
	| room |
	room := limit - position.
	super copy: (count min: room) from: aSequence startingAt: start.
	count > room ifTrue: [ limitBlock value ].
	^ aSequence
]
