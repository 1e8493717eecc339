"
A sequence of fixed size that keeps its elements in its own indexed slots.
"
Class {
	#name : 'ArrayedCollection',
	#superclass : 'SequenceableCollection',
	#package : 'Collections'
}

{ #category : 'instance creation' }
ArrayedCollection class >> new [
	^ self new: 0
]

{ #category : 'instance creation' }
ArrayedCollection class >> withAll: aCollection [
	| elements |
	elements := aCollection isSequenceable
		ifTrue: [ aCollection ]
		ifFalse: [ aCollection asArray ].
	^ (self new: elements size) replaceFrom: 1 to: elements size with: elements startingAt: 1
]

{ #category : 'accessing' }
ArrayedCollection >> size [
	<primitive: 62>
	^ 0
]

{ #category : 'accessing' }
ArrayedCollection >> from: first to: last put: anObject [
	<primitive: 145>
	super from: first to: last put: anObject
]

{ #category : 'accessing' }
ArrayedCollection >> replaceFrom: first to: last with: aSequence startingAt: start [
	<primitive: 105>
	(aSequence isKindOf: OrderedCollection) ifTrue: [
		^ aSequence copyInto: self from: first to: last startingAt: start ].
	super replaceFrom: first to: last with: aSequence startingAt: start
]

{ #category : 'accessing' }
ArrayedCollection >> byteSize [
	^ self basicSize * self class bytesPerElement
]

{ #category : 'adding' }
ArrayedCollection >> add: anObject [
	^ self shouldNotImplement
]

{ #category : 'removing' }
ArrayedCollection >> remove: anObject ifAbsent: aBlock [
	^ self shouldNotImplement
]

{ #category : 'copying' }
ArrayedCollection >> , aCollection [
	<primitive: 691>
	^ super , aCollection
]

{ #category : 'copying' }
ArrayedCollection >> copyFrom: first to: last [
	<primitive: 690>
	^ super copyFrom: first to: last
]

{ #category : 'private' }
ArrayedCollection >> fillFrom: aCollection with: aBlock [
	aCollection withIndexDo: [ :each :i | self at: i put: (aBlock value: each) ]
]
