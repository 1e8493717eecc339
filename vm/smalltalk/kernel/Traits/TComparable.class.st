"
Gives a class that defines < the rest of the comparisons.
"
Class {
	#name : 'TComparable',
	#superclass : 'Trait',
	#package : 'Traits'
}

{ #category : 'comparing' }
TComparable >> < anObject [
	^ self explicitRequirement
]

{ #category : 'comparing' }
TComparable >> > anObject [
	^ anObject < self
]

{ #category : 'comparing' }
TComparable >> <= anObject [
	^ (self > anObject) not
]

{ #category : 'comparing' }
TComparable >> >= anObject [
	^ (self < anObject) not
]

{ #category : 'comparing' }
TComparable >> between: least and: most [
	^ self >= least and: [ self <= most ]
]

{ #category : 'comparing' }
TComparable >> max: anObject [
	^ self > anObject ifTrue: [ self ] ifFalse: [ anObject ]
]

{ #category : 'comparing' }
TComparable >> min: anObject [
	^ self < anObject ifTrue: [ self ] ifFalse: [ anObject ]
]

{ #category : 'comparing' }
TComparable >> min: most max: least [
	^ (self min: most) max: least
]
