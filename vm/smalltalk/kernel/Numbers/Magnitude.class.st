"
Things in a linear order. A subclass defines <, = and hash.
"
Class {
	#name : 'Magnitude',
	#superclass : 'Object',
	#package : 'Numbers'
}

{ #category : 'comparing' }
Magnitude >> < aMagnitude [
	^ self subclassResponsibility
]

{ #category : 'comparing' }
Magnitude >> > aMagnitude [
	^ aMagnitude < self
]

{ #category : 'comparing' }
Magnitude >> <= aMagnitude [
	^ (self > aMagnitude) not
]

{ #category : 'comparing' }
Magnitude >> >= aMagnitude [
	^ aMagnitude <= self
]

{ #category : 'comparing' }
Magnitude >> between: least and: most [
	^ self >= least and: [ self <= most ]
]

{ #category : 'comparing' }
Magnitude >> max: aMagnitude [
	^ self > aMagnitude ifTrue: [ self ] ifFalse: [ aMagnitude ]
]

{ #category : 'comparing' }
Magnitude >> min: aMagnitude [
	^ self < aMagnitude ifTrue: [ self ] ifFalse: [ aMagnitude ]
]

{ #category : 'comparing' }
Magnitude >> min: most max: least [
	^ (self min: most) max: least
]

{ #category : 'comparing' }
Magnitude >> clampBetween: least and: most [
	^ self min: most max: least
]

{ #category : 'comparing' }
Magnitude >> threeWayCompareTo: aMagnitude [
	^ self = aMagnitude
		ifTrue: [ 0 ]
		ifFalse: [ self < aMagnitude ifTrue: [ -1 ] ifFalse: [ 1 ] ]
]

{ #category : 'comparing' }
Magnitude >> beBetween: first and: second [
	^ self min: (first max: second) max: (first min: second)
]

{ #category : 'comparing' }
Magnitude >> compareWith: aMagnitude ifLesser: lessBlock ifEqual: equalBlock ifGreater: greaterBlock [
	^ ({ lessBlock. equalBlock. greaterBlock } at: (self threeWayCompareTo: aMagnitude) + 2) value
]
