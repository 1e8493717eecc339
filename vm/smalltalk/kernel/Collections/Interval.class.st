"
An arithmetic progression.
"
Class {
	#name : 'Interval',
	#superclass : 'SequenceableCollection',
	#instVars : [ 'start', 'stop', 'step' ],
	#package : 'Collections'
}

{ #category : 'instance creation' }
Interval class >> from: first to: last [
	^ self from: first to: last by: 1
]

{ #category : 'instance creation' }
Interval class >> from: first to: last by: increment [
	increment = 0 ifTrue: [ ^ DomainError signal: 'step must be non-zero' ].
	^ self basicNew setFrom: first to: last by: increment
]

{ #category : 'instance creation' }
Interval class >> withAll: aCollection [
	| numbers interval |
	numbers := aCollection asArray ifEmpty: [ ^ self from: 1 to: 0 ].
	interval := self
		from: numbers first
		to: numbers last
		by: (numbers size = 1
			ifTrue: [ 1 ]
			ifFalse: [ numbers last - numbers first / (numbers size - 1) ]).
	^ (interval closeTo: numbers)
		ifTrue: [ interval ]
		ifFalse: [ self error: 'these numbers are not evenly spaced' ]
]

{ #category : 'instance creation' }
Interval class >> new: capacity streamContents: aBlock [
	^ Array new: capacity streamContents: aBlock
]

{ #category : 'accessing' }
Interval >> size [
	^ (step > 0 ifTrue: [ stop < start ] ifFalse: [ start < stop ])
		ifTrue: [ 0 ]
		ifFalse: [ stop - start // step + 1 ]
]

{ #category : 'accessing' }
Interval >> at: index [
	(index isInteger and: [ index between: 1 and: self size ]) ifFalse: [
		^ self errorSubscriptBounds: index ].
	^ index - 1 * step + start
]

{ #category : 'accessing' }
Interval >> at: index put: anObject [
	^ self error: 'you can not store into an interval'
]

{ #category : 'accessing' }
Interval >> first [
	^ start
]

{ #category : 'accessing' }
Interval >> increment [
	^ step
]

{ #category : 'accessing' }
Interval >> extent [
	^ stop - start
]

{ #category : 'accessing' }
Interval >> species [
	^ Array
]

{ #category : 'accessing' }
Interval >> indexOf: anObject startingAt: first [
	| index |
	anObject isNumber ifFalse: [ ^ 0 ].
	anObject isFinite ifFalse: [ ^ 0 ].
	index := (anObject - start / step) rounded + 1.
	^ ((index between: first and: self size) and: [ (self at: index) = anObject ])
		ifTrue: [ index ]
		ifFalse: [ 0 ]
]

{ #category : 'accessing' }
Interval >> stop [
	^ stop
]

{ #category : 'enumerating' }
Interval >> do: aBlock [
	0 to: self size - 1 do: [ :i | aBlock value: i * step + start ]
]

{ #category : 'enumerating' }
Interval >> collect: aBlock [
	| result |
	result := Array new: self size.
	1 to: result size do: [ :i | result at: i put: (aBlock value: i - 1 * step + start) ].
	^ result
]

{ #category : 'enumerating' }
Interval >> select: aBlock [
	| kept |
	kept := OrderedCollection new.
	self do: [ :each | (aBlock value: each) ifTrue: [ kept addLast: each ] ].
	^ kept asArray
]

{ #category : 'adding' }
Interval >> add: anObject [
	^ self shouldNotImplement
]

{ #category : 'converting' }
Interval >> asArray [
	^ self collect: [ :each | each ]
]

{ #category : 'converting' }
Interval >> reversed [
	^ self isEmpty
		ifTrue: [ stop to: start by: step negated ]
		ifFalse: [ self last to: start by: step negated ]
]

{ #category : 'testing' }
Interval >> isInterval [
	^ true
]

{ #category : 'testing' }
Interval >> isSelfEvaluating [
	^ true
]

{ #category : 'testing' }
Interval >> rangeIncludes: aNumber [
	^ step > 0
		ifTrue: [ aNumber between: start and: stop ]
		ifFalse: [ aNumber between: stop and: start ]
]

{ #category : 'printing' }
Interval >> printOn: aStream [
	aStream
		nextPut: $(;
		print: start;
		nextPutAll: ' to: ';
		print: stop.
	step = 1 ifFalse: [ aStream nextPutAll: ' by: '; print: step ].
	aStream nextPut: $)
]

{ #category : 'printing' }
Interval >> storeOn: aStream [
	aStream nextPut: $(; store: start; nextPutAll: ' to: '; store: stop.
	step = 1 ifFalse: [ aStream nextPutAll: ' by: '; store: step ].
	aStream nextPut: $)
]

{ #category : 'private' }
Interval >> setFrom: first to: last by: increment [
	start := first.
	stop := last.
	step := increment
]
