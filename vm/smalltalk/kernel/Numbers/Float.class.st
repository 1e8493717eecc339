"
An IEEE 754 double.
"
Class {
	#name : 'Float',
	#superclass : 'Number',
	#package : 'Numbers'
}

{ #category : 'constants' }
Float class >> infinity [
	^ 1.0e308 * 10
]

{ #category : 'arithmetic' }
Float >> + aNumber [
	<primitive: 1>
	^ self + aNumber asFloat
]

{ #category : 'arithmetic' }
Float >> - aNumber [
	<primitive: 2>
	^ self - aNumber asFloat
]

{ #category : 'arithmetic' }
Float >> * aNumber [
	<primitive: 9>
	^ self * aNumber asFloat
]

{ #category : 'arithmetic' }
Float >> / aNumber [
	<primitive: 10>
	^ self retry: #/ with: aNumber
]

{ #category : 'arithmetic' }
Float >> abs [
	<primitive: 624>
]

{ #category : 'arithmetic' }
Float >> sqrt [
	<primitive: 55>
	^ self primitiveFailed
]

{ #category : 'arithmetic' }
Float >> sin [
	<primitive: 56>
]

{ #category : 'arithmetic' }
Float >> cos [
	<primitive: 620>
]

{ #category : 'comparing' }
Float >> < aNumber [
	<primitive: 3>
	^ self retry: #< with: aNumber
]

{ #category : 'comparing' }
Float >> > aNumber [
	<primitive: 4>
	^ self retry: #> with: aNumber
]

{ #category : 'comparing' }
Float >> <= aNumber [
	<primitive: 5>
	^ self retry: #<= with: aNumber
]

{ #category : 'comparing' }
Float >> >= aNumber [
	<primitive: 6>
	^ self retry: #>= with: aNumber
]

{ #category : 'comparing' }
Float >> = anObject [
	<primitive: 7>
	^ false
]

{ #category : 'comparing' }
Float >> ~= anObject [
	<primitive: 8>
	^ (self = anObject) not
]

{ #category : 'converting' }
Float >> asFloat [
	^ self
]

{ #category : 'converting' }
Float >> asInteger [
	^ self truncated
]

{ #category : 'converting' }
Float >> truncated [
	<primitive: 51>
	^ self primitiveFailed
]

{ #category : 'printing' }
Float >> printString [
	<primitive: 626>
	^ self primitiveFailed
]
