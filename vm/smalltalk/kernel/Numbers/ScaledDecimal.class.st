"
An exact number that prints with a fixed number of decimals. Arithmetic keeps the larger scale.
"
Class {
	#name : 'ScaledDecimal',
	#superclass : 'Fraction',
	#instVars : [ 'scale' ],
	#package : 'Numbers'
}

{ #category : 'instance creation' }
ScaledDecimal class >> newFromNumber: aNumber scale: anInteger [
	| exact |
	exact := aNumber asExactFraction.
	^ (self numerator: exact numerator denominator: exact denominator) setScale: anInteger
]

{ #category : 'instance creation' }
ScaledDecimal class >> readFrom: aStringOrStream [
	| number |
	number := Number readFrom: aStringOrStream.
	^ (number isFloat ifTrue: [
		number asMinimalDecimalFraction ] ifFalse: [ number ]) asScaledDecimal
]

{ #category : 'accessing' }
ScaledDecimal >> scale [
	^ scale
]

{ #category : 'mathematical functions' }
ScaledDecimal >> nthRoot: anInteger [
	| root |
	root := super nthRoot: anInteger.
	^ root isFloat ifTrue: [ root ] ifFalse: [ root asScaledDecimal: scale ]
]

{ #category : 'mathematical functions' }
ScaledDecimal >> raisedTo: aNumber [
	| power |
	power := self asFraction raisedTo: aNumber.
	^ power isFloat ifTrue: [ power ] ifFalse: [ power asScaledDecimal: scale ]
]

{ #category : 'testing' }
ScaledDecimal >> isLiteral [
	^ (10 raisedTo: scale) \\ denominator = 0
]

{ #category : 'testing' }
ScaledDecimal >> isSelfEvaluating [
	^ self isLiteral
]

{ #category : 'converting' }
ScaledDecimal >> asFraction [
	^ self reduced
]

{ #category : 'converting' }
ScaledDecimal >> asScaledDecimal [
	^ self
]

{ #category : 'printing' }
ScaledDecimal >> printOn: aStream [
	self printOn: aStream showingDecimalPlaces: scale.
	aStream nextPut: $s; print: scale
]

{ #category : 'printing' }
ScaledDecimal >> storeOn: aStream [
	self isLiteral ifTrue: [ ^ self printOn: aStream ].
	aStream
		nextPut: $(;
		store: self asFraction;
		nextPutAll: ' asScaledDecimal: ';
		print: scale;
		nextPut: $)
]

{ #category : 'printing' }
ScaledDecimal >> printOn: aStream base: base [
	base = 10 ifTrue: [ self printOn: aStream ] ifFalse: [ super printOn: aStream base: base ]
]

{ #category : 'arithmetic' }
ScaledDecimal >> * aNumber [
	| product |
	product := super * aNumber.
	^ (aNumber isKindOf: ScaledDecimal)
		ifTrue: [ product asScaledDecimal: scale + aNumber scale ]
		ifFalse: [ product ]
]

{ #category : 'arithmetic' }
ScaledDecimal >> raisedToInteger: exponent [
	^ (self asFraction raisedToInteger: exponent) asScaledDecimal: scale
]

{ #category : 'private' }
ScaledDecimal >> setScale: anInteger [
	scale := anInteger
]

{ #category : 'private' }
ScaledDecimal >> keepScaleIn: aNumber [
	^ aNumber
		asScaledDecimal: ((aNumber isKindOf: ScaledDecimal)
			ifTrue: [ scale max: aNumber scale ]
			ifFalse: [ scale ])
]
