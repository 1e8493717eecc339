"
A stream of what a block yields. The block runs in a process of its own, one element ahead of the
reader. Its unhandled errors are signalled again in the reader.
"
Class {
	#name : 'Generator',
	#superclass : 'Stream',
	#instVars : [ 'block', 'process', 'wanted', 'delivered', 'next', 'atEnd', 'failure' ],
	#package : 'Streams'
}

{ #category : 'instance creation' }
Generator class >> on: aBlock [
	^ self new on: aBlock
]

{ #category : 'initialization' }
Generator >> on: aBlock [
	block := aBlock.
	self reset
]

{ #category : 'initialization' }
Generator >> reset [
	self close.
	wanted := Semaphore new.
	delivered := Semaphore new.
	atEnd := false.
	process := [
		[ block value: self ] on: Error do: [ :error | failure := error ].
		next := nil.
		atEnd := true.
		delivered signal ] fork.
	self awaitNext
]

{ #category : 'reading' }
Generator >> atEnd [
	^ atEnd
]

{ #category : 'reading' }
Generator >> peek [
	^ next
]

{ #category : 'reading' }
Generator >> next [
	| current |
	current := next.
	atEnd ifFalse: [
		wanted signal.
		self awaitNext ].
	^ current
]

{ #category : 'reading' }
Generator >> contents [
	^ self upToEnd
]

{ #category : 'writing' }
Generator >> yield: anObject [
	next := anObject.
	delivered signal.
	wanted wait.
	^ anObject
]

{ #category : 'writing' }
Generator >> nextPut: anObject [
	^ self yield: anObject
]

{ #category : 'writing' }
Generator >> value: anObject [
	^ self yield: anObject
]

{ #category : 'closing' }
Generator >> close [
	process ifNotNil: [ process terminate ].
	next := nil.
	atEnd := true
]

{ #category : 'private' }
Generator >> awaitNext [
	delivered wait.
	failure ifNotNil: [ :error |
		failure := nil.
		error signal ]
]
