"
An exact ratio of integers. Arithmetic answers it in lowest terms, or as an Integer.
"
Class {
	#name : 'Fraction',
	#superclass : 'Number',
	#instVars : [ 'numerator', 'denominator' ],
	#package : 'Numbers'
}

{ #category : 'instance creation' }
Fraction class >> numerator: top denominator: bottom [
	"As given, not reduced."

	^ self basicNew setNumerator: top denominator: bottom
]

{ #category : 'instance creation' }
Fraction class >> reduce: top over: bottom [
	| divisor |
	divisor := (top gcd: bottom) * bottom sign.
	divisor = bottom ifTrue: [ ^ top // divisor ].
	^ Fraction basicNew setNumerator: top // divisor denominator: bottom // divisor
]

{ #category : 'instance creation' }
Fraction class >> readFrom: aStringOrStream [
	| stream top |
	stream := aStringOrStream readStream.
	top := self readTermFrom: stream.
	^ (stream peekFor: $/) ifTrue: [ top / (self readTermFrom: stream) ] ifFalse: [ top ]
]

{ #category : 'private' }
Fraction class >> readTermFrom: aStream [
	aStream peek == $+ ifTrue: [
		^ self error: 'Reading a fraction failed: a digit was expected' ].
	^ (NumberParser on: aStream) nextWholeNumber
]

{ #category : 'accessing' }
Fraction >> numerator [
	^ numerator
]

{ #category : 'accessing' }
Fraction >> denominator [
	^ denominator
]

{ #category : 'arithmetic' }
Fraction >> + aNumber [
	aNumber isFraction ifFalse: [ ^ aNumber adaptToFraction: self andSend: #+ ].
	^ self
		reduce: numerator * aNumber denominator + (aNumber numerator * denominator)
		over: denominator * aNumber denominator
		with: aNumber
]

{ #category : 'arithmetic' }
Fraction >> - aNumber [
	^ aNumber isFraction
		ifTrue: [ self + aNumber negated ]
		ifFalse: [ aNumber adaptToFraction: self andSend: #- ]
]

{ #category : 'arithmetic' }
Fraction >> * aNumber [
	aNumber isFraction ifFalse: [ ^ aNumber adaptToFraction: self andSend: #* ].
	^ self
		reduce: numerator * aNumber numerator
		over: denominator * aNumber denominator
		with: aNumber
]

{ #category : 'arithmetic' }
Fraction >> / aNumber [
	aNumber isFraction ifFalse: [ ^ aNumber adaptToFraction: self andSend: #/ ].
	aNumber numerator = 0 ifTrue: [ ^ ZeroDivide signalWithDividend: self ].
	^ self
		reduce: numerator * aNumber denominator
		over: denominator * aNumber numerator
		with: aNumber
]

{ #category : 'arithmetic' }
Fraction >> negated [
	^ self shallowCopy setNumerator: numerator negated denominator: denominator
]

{ #category : 'arithmetic' }
Fraction >> reduced [
	^ Fraction reduce: numerator over: denominator
]

{ #category : 'mathematical functions' }
Fraction >> sqrt [
	^ self nthRoot: 2
]

{ #category : 'mathematical functions' }
Fraction >> nthRoot: anInteger [
	| top bottom |
	top := numerator nthRoot: anInteger.
	bottom := denominator nthRoot: anInteger.
	^ (top isInteger and: [ bottom isInteger ])
		ifTrue: [ top / bottom ]
		ifFalse: [ self asFloat nthRoot: anInteger ]
]

{ #category : 'mathematical functions' }
Fraction >> ln [
	^ self fitsFloat ifTrue: [ super ln ] ifFalse: [ numerator ln - denominator ln ]
]

{ #category : 'mathematical functions' }
Fraction >> log [
	^ self fitsFloat ifTrue: [ super log ] ifFalse: [ numerator log - denominator log ]
]

{ #category : 'mathematical functions' }
Fraction >> gcd: aNumber [
	^ (numerator gcd: aNumber numerator) / (denominator lcm: aNumber denominator)
]

{ #category : 'mathematical functions' }
Fraction >> lcm: aNumber [
	^ (numerator lcm: aNumber numerator) / (denominator gcd: aNumber denominator)
]

{ #category : 'comparing' }
Fraction >> < aNumber [
	^ self compare: #< with: aNumber
]

{ #category : 'comparing' }
Fraction >> > aNumber [
	^ self compare: #> with: aNumber
]

{ #category : 'comparing' }
Fraction >> <= aNumber [
	^ self compare: #<= with: aNumber
]

{ #category : 'comparing' }
Fraction >> >= aNumber [
	^ self compare: #>= with: aNumber
]

{ #category : 'comparing' }
Fraction >> = anObject [
	^ anObject isNumber and: [ self compare: #= with: anObject ]
]

{ #category : 'comparing' }
Fraction >> hash [
	| reduced |
	reduced := self reduced.
	reduced isInteger ifTrue: [ ^ reduced hash ].
	reduced denominator isPowerOfTwo ifTrue: [ ^ self asFloat hash ].
	^ reduced numerator hash hashMultiply bitXor: reduced denominator hash
]

{ #category : 'testing' }
Fraction >> isFraction [
	^ true
]

{ #category : 'testing' }
Fraction >> isSelfEvaluating [
	^ true
]

{ #category : 'testing' }
Fraction >> isPowerOfTwo [
	^ numerator = 1 and: [ denominator isPowerOfTwo ]
]

{ #category : 'truncation and round off' }
Fraction >> truncated [
	^ numerator quo: denominator
]

{ #category : 'truncation and round off' }
Fraction >> floor [
	^ numerator // denominator
]

{ #category : 'truncation and round off' }
Fraction >> asLargerPowerOfTwo [
	^ (self >= 1 or: [ self <= 0 ])
		ifTrue: [ self ceiling asLargerPowerOfTwo ]
		ifFalse: [ self reciprocal floor asSmallerPowerOfTwo reciprocal ]
]

{ #category : 'truncation and round off' }
Fraction >> asSmallerPowerOfTwo [
	^ (self >= 1 or: [ self <= 0 ])
		ifTrue: [ self floor asSmallerPowerOfTwo ]
		ifFalse: [ self reciprocal ceiling asLargerPowerOfTwo reciprocal ]
]

{ #category : 'converting' }
Fraction >> asFloat [
	^ numerator floatDividedBy: denominator
]

{ #category : 'converting' }
Fraction >> asFraction [
	^ self
]

{ #category : 'converting' }
Fraction >> asTrueFraction [
	^ self asFraction
]

{ #category : 'converting' }
Fraction >> asExactFraction [
	^ self asFraction
]

{ #category : 'converting' }
Fraction >> adaptToInteger: anInteger andSend: selector [
	^ (Fraction numerator: anInteger denominator: 1) perform: selector with: self
]

{ #category : 'converting' }
Fraction >> asScaledDecimal [
	"With just enough places, if any number of them is enough."

	^ self asScaledDecimal: ((0 to: denominator highBit)
		detect: [ :places | (10 raisedTo: places) \\ denominator = 0 ]
		ifNone: [ 8 ])
]

{ #category : 'printing' }
Fraction >> printOn: aStream base: base [
	aStream nextPut: $(.
	numerator printOn: aStream base: base.
	aStream nextPut: $/.
	denominator printOn: aStream base: base.
	aStream nextPut: $)
]

{ #category : 'printing' }
Fraction >> storeOn: aStream base: base [
	aStream nextPut: $(.
	numerator storeOn: aStream base: base.
	aStream nextPut: $/.
	denominator storeOn: aStream base: base.
	aStream nextPut: $)
]

{ #category : 'printing' }
Fraction >> storeOn: aStream [
	self printOn: aStream
]

{ #category : 'private' }
Fraction >> setNumerator: top denominator: bottom [
	bottom = 0 ifTrue: [ ^ ZeroDivide signalWithDividend: top ].
	bottom negative ifTrue: [ ^ self setNumerator: top negated denominator: bottom negated ].
	numerator := top.
	denominator := bottom
]

{ #category : 'private' }
Fraction >> reduce: top over: bottom with: aFraction [
	"The result of an operation on me and aFraction."

	^ aFraction keepScaleIn: (self keepScaleIn: (Fraction reduce: top over: bottom))
]

{ #category : 'private' }
Fraction >> keepScaleIn: aNumber [
	^ aNumber
]

{ #category : 'private' }
Fraction >> compare: selector with: aNumber [
	(aNumber isFraction or: [ aNumber isInteger ]) ifFalse: [
		^ aNumber adaptToFraction: self andCompare: selector ].
	^ numerator * aNumber denominator perform: selector with: aNumber numerator * denominator
]

{ #category : 'private' }
Fraction >> fitsFloat [
	^ (numerator highBitOfMagnitude - denominator highBit) abs < 1000
]
