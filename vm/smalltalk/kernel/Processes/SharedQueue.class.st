"
A queue between processes. Reading waits until there is something to read.
"
Class {
	#name : 'SharedQueue',
	#superclass : 'Object',
	#instVars : [ 'items', 'available' ],
	#package : 'Processes'
}

{ #category : 'instance creation' }
SharedQueue class >> new: capacity [
	^ self new
]

{ #category : 'initialization' }
SharedQueue >> initialize [
	items := OrderedCollection new.
	available := Semaphore new
]

{ #category : 'accessing' }
SharedQueue >> nextPut: anObject [
	Processor atomically: [
		items addLast: anObject.
		available basicSignal ].
	^ anObject
]

{ #category : 'accessing' }
SharedQueue >> next [
	| item |
	available waitThen: [ item := items removeFirst ].
	^ item
]

{ #category : 'accessing' }
SharedQueue >> nextOrNil [
	^ Processor atomically: [
		available isSignaled ifTrue: [
			available basicWait.
			items removeFirst ] ]
]

{ #category : 'accessing' }
SharedQueue >> peek [
	^ Processor atomically: [ items at: 1 ifAbsent: [ nil ] ]
]

{ #category : 'accessing' }
SharedQueue >> size [
	^ items size
]

{ #category : 'accessing' }
SharedQueue >> flush [
	[ self isEmpty ] whileFalse: [ self nextOrNil ]
]

{ #category : 'accessing' }
SharedQueue >> removeAll [
	self flush
]

{ #category : 'accessing' }
SharedQueue >> contents [
	^ Processor atomically: [ items copy ]
]

{ #category : 'testing' }
SharedQueue >> isEmpty [
	^ items isEmpty
]

{ #category : 'testing' }
SharedQueue >> notEmpty [
	^ items notEmpty
]

{ #category : 'testing' }
SharedQueue >> atEnd [
	^ self isEmpty
]
