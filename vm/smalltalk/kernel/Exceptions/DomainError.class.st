"
A function is not defined for this argument.
"
Class {
	#name : 'DomainError',
	#superclass : 'ArithmeticError',
	#instVars : [ 'from', 'to' ],
	#package : 'Exceptions'
}

{ #category : 'signalling' }
DomainError class >> signal: aString from: least [
	^ self signal: aString from: least to: Float infinity
]

{ #category : 'signalling' }
DomainError class >> signal: aString from: least to: most [
	^ self new
		from: least;
		to: most;
		signal: aString
]

{ #category : 'signalling' }
DomainError class >> signalFrom: least to: most [
	^ self signal: 'the argument is out of range' from: least to: most
]

{ #category : 'accessing' }
DomainError >> from [
	^ from
]

{ #category : 'accessing' }
DomainError >> from: aNumber [
	from := aNumber
]

{ #category : 'accessing' }
DomainError >> to [
	^ to
]

{ #category : 'accessing' }
DomainError >> to: aNumber [
	to := aNumber
]
