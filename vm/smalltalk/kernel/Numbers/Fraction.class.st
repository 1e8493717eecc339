"
An exact quotient of integers in lowest terms, with a denominator above one.
"
Class {
	#name : 'Fraction',
	#superclass : 'Number',
	#instVars : [ 'numerator', 'denominator' ],
	#package : 'Numbers'
}

{ #category : 'accessing' }
Fraction >> numerator: top denominator: bottom [
	numerator := top.
	denominator := bottom
]

{ #category : 'accessing' }
Fraction >> asFloat [
	^ numerator asFloat / denominator
]

{ #category : 'accessing' }
Fraction >> * aNumber [
	^ self asFloat * aNumber
]

{ #category : 'accessing' }
Fraction >> + aNumber [
	^ self asFloat + aNumber
]
