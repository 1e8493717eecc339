"
An order that can stand in for a sort block, as in #size ascending , #name descending. Its collator
answers -1, 0 or 1.
"
Class {
	#name : 'SortFunction',
	#superclass : 'Object',
	#instVars : [ 'collator' ],
	#package : 'Sorting'
}

{ #category : 'instance creation' }
SortFunction class >> collator: aBlock [
	^ self new setCollator: aBlock
]

{ #category : 'instance creation' }
SortFunction class >> default [
	^ self collator: [ :a :b | a threeWayCompareTo: b ]
]

{ #category : 'evaluating' }
SortFunction >> collate: first with: second [
	^ collator value: first value: second
]

{ #category : 'evaluating' }
SortFunction >> value: first value: second [
	^ (self collate: first with: second) <= 0
]

{ #category : 'evaluating' }
SortFunction >> numArgs [
	^ 2
]

{ #category : 'composing' }
SortFunction >> , other [
	| next |
	next := other asSortFunction.
	^ self class collator: [ :a :b |
		| order |
		order := self collate: a with: b.
		order = 0 ifTrue: [ next collate: a with: b ] ifFalse: [ order ] ]
]

{ #category : 'composing' }
SortFunction >> reversed [
	^ self class collator: [ :a :b | self collate: b with: a ]
]

{ #category : 'composing' }
SortFunction >> undefinedFirst [
	^ self withNilAt: -1
]

{ #category : 'composing' }
SortFunction >> undefinedLast [
	^ self withNilAt: 1
]

{ #category : 'converting' }
SortFunction >> asSortFunction [
	^ self
]

{ #category : 'private' }
SortFunction >> setCollator: aBlock [
	collator := aBlock
]

{ #category : 'private' }
SortFunction >> withNilAt: side [
	^ self class collator: [ :a :b |
		(a isNil or: [ b isNil ])
			ifTrue: [ a isNil asBit - b isNil asBit * side ]
			ifFalse: [ self collate: a with: b ] ]
]
