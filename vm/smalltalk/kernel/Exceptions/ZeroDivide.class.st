"
A number was divided by zero.
"
Class {
	#name : 'ZeroDivide',
	#superclass : 'ArithmeticError',
	#instVars : [ 'dividend' ],
	#package : 'Exceptions'
}

{ #category : 'signalling' }
ZeroDivide class >> signalWithDividend: aNumber [
	^ self new dividend: aNumber; signal
]

{ #category : 'instance creation' }
ZeroDivide class >> dividend: aNumber [
	^ self new dividend: aNumber
]

{ #category : 'accessing' }
ZeroDivide >> dividend [
	^ dividend
]

{ #category : 'accessing' }
ZeroDivide >> dividend: aNumber [
	dividend := aNumber
]

{ #category : 'testing' }
ZeroDivide >> isResumable [
	^ true
]
