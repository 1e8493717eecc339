"
Whole numbers of any size. The primitives take any Integer, and a Float where that makes sense.
"
Class {
	#name : 'Integer',
	#superclass : 'Number',
	#package : 'Numbers'
}

{ #category : 'arithmetic' }
Integer >> + aNumber [
	<primitive: 1>
	^ self retry: #+ with: aNumber
]

{ #category : 'arithmetic' }
Integer >> - aNumber [
	<primitive: 2>
	^ self retry: #- with: aNumber
]

{ #category : 'arithmetic' }
Integer >> * aNumber [
	<primitive: 9>
	^ self retry: #* with: aNumber
]

{ #category : 'arithmetic' }
Integer >> / aNumber [
	<primitive: 10>
	^ Fraction new numerator: self denominator: aNumber
]

{ #category : 'arithmetic' }
Integer >> \\ aNumber [
	<primitive: 11>
	^ self retry: #\\ with: aNumber
]

{ #category : 'arithmetic' }
Integer >> % aNumber [
	<primitive: 11>
	^ self \\ aNumber
]

{ #category : 'arithmetic' }
Integer >> // aNumber [
	<primitive: 12>
	^ self retry: #// with: aNumber
]

{ #category : 'arithmetic' }
Integer >> quo: aNumber [
	<primitive: 13>
	^ self retry: #quo: with: aNumber
]

{ #category : 'comparing' }
Integer >> < aNumber [
	<primitive: 3>
	^ self retry: #< with: aNumber
]

{ #category : 'comparing' }
Integer >> > aNumber [
	<primitive: 4>
	^ self retry: #> with: aNumber
]

{ #category : 'comparing' }
Integer >> <= aNumber [
	<primitive: 5>
	^ self retry: #<= with: aNumber
]

{ #category : 'comparing' }
Integer >> >= aNumber [
	<primitive: 6>
	^ self retry: #>= with: aNumber
]

{ #category : 'comparing' }
Integer >> = anObject [
	<primitive: 7>
	^ false
]

{ #category : 'comparing' }
Integer >> ~= anObject [
	<primitive: 8>
	^ (self = anObject) not
]

{ #category : 'bits' }
Integer >> bitAnd: anInteger [
	<primitive: 14>
	^ self primitiveFailed
]

{ #category : 'bits' }
Integer >> & anInteger [
	<primitive: 14>
	^ self bitAnd: anInteger
]

{ #category : 'bits' }
Integer >> bitOr: anInteger [
	<primitive: 15>
	^ self primitiveFailed
]

{ #category : 'bits' }
Integer >> bitXor: anInteger [
	<primitive: 16>
	^ self primitiveFailed
]

{ #category : 'bits' }
Integer >> bitShift: count [
	<primitive: 17>
	^ self primitiveFailed
]

{ #category : 'bits' }
Integer >> << count [
	<primitive: 600>
	^ self primitiveFailed
]

{ #category : 'bits' }
Integer >> >> count [
	<primitive: 601>
	^ self primitiveFailed
]

{ #category : 'converting' }
Integer >> asFloat [
	<primitive: 40>
]

{ #category : 'converting' }
Integer >> asInteger [
	^ self
]

{ #category : 'converting' }
Integer >> asCharacter [
	<primitive: 170>
	^ self primitiveFailed
]

{ #category : 'converting' }
Integer >> isInteger [
	^ true
]

{ #category : 'enumerating' }
Integer >> timesRepeat: aBlock [
	1 to: self do: [ :i | aBlock value ]
]

{ #category : 'printing' }
Integer >> printString: base [
	<primitive: 604>
	^ self primitiveFailed
]

{ #category : 'printing' }
Integer >> printString [
	^ self printString: 10
]
