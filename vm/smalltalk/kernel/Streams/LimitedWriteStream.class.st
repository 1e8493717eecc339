"
A WriteStream that evaluates a block once it holds enough, which stops even endless printing.
"
Class {
	#name : 'LimitedWriteStream',
	#superclass : 'WriteStream',
	#instVars : [ 'limit', 'limitBlock' ],
	#package : 'Streams'
}

{ #category : 'accessing' }
LimitedWriteStream >> limit: anInteger [
	limit := anInteger
]

{ #category : 'accessing' }
LimitedWriteStream >> limitBlock: aBlock [
	limitBlock := aBlock
]

{ #category : 'writing' }
LimitedWriteStream >> nextPut: anObject [
	^ position < limit ifTrue: [ super nextPut: anObject ] ifFalse: [ limitBlock value ]
]

{ #category : 'private' }
LimitedWriteStream >> copy: count from: aSequence startingAt: start [
	| room |
	room := limit - position.
	super copy: (count min: room) from: aSequence startingAt: start.
	count > room ifTrue: [ limitBlock value ].
	^ aSequence
]
