"
What all numbers share. Mixed arithmetic asks the argument to adapt, as in adaptToInteger:andSend:,
so that new kinds of number can join in.
"
Class {
	#name : 'Number',
	#superclass : 'Magnitude',
	#package : 'Numbers'
}

{ #category : 'instance creation' }
Number class >> readFrom: aStringOrStream [
	^ (NumberParser on: aStringOrStream) nextNumber
]

{ #category : 'instance creation' }
Number class >> readFrom: aStringOrStream ifFail: aBlock [
	^ (NumberParser on: aStringOrStream) failBlock: [ ^ aBlock value ]; nextNumber
]

{ #category : 'instance creation' }
Number class >> readFrom: aStringOrStream base: base [
	^ (NumberParser on: aStringOrStream) nextNumberBase: base
]

{ #category : 'instance creation' }
Number class >> readFromString: aString [
	^ self readFrom: aString
]

{ #category : 'instance creation' }
Number class >> new [
	^ self isAbstract
		ifTrue: [
			self error: self name asString , ' is abstract; write a literal, or use readFrom:' ]
		ifFalse: [ super new ]
]

{ #category : 'instance creation' }
Number class >> squeezeNumberOutOfString: aString [
	^ NumberParser squeezeNumberOutOfString: aString
]

{ #category : 'constants' }
Number class >> zero [
	^ 0
]

{ #category : 'constants' }
Number class >> one [
	^ 1
]

{ #category : 'constants' }
Number class >> epsilon [
	^ Float epsilon
]

{ #category : 'testing' }
Number class >> isAbstract [
	^ { Number. Integer. LargeInteger. Float } identityIncludes: self
]

{ #category : 'arithmetic' }
Number >> + aNumber [
	^ self subclassResponsibility
]

{ #category : 'arithmetic' }
Number >> - aNumber [
	^ self subclassResponsibility
]

{ #category : 'arithmetic' }
Number >> * aNumber [
	^ self subclassResponsibility
]

{ #category : 'arithmetic' }
Number >> / aNumber [
	^ self subclassResponsibility
]

{ #category : 'arithmetic' }
Number >> // aNumber [
	^ (self / aNumber) floor
]

{ #category : 'arithmetic' }
Number >> \\ aNumber [
	^ self - (self // aNumber * aNumber)
]

{ #category : 'arithmetic' }
Number >> % aNumber [
	^ self \\ aNumber
]

{ #category : 'arithmetic' }
Number >> quo: aNumber [
	^ (self / aNumber) truncated
]

{ #category : 'arithmetic' }
Number >> rem: aNumber [
	^ self - ((self quo: aNumber) * aNumber)
]

{ #category : 'arithmetic' }
Number >> abs [
	^ self < 0 ifTrue: [ self negated ] ifFalse: [ self ]
]

{ #category : 'arithmetic' }
Number >> negated [
	^ 0 - self
]

{ #category : 'arithmetic' }
Number >> reciprocal [
	^ 1 / self
]

{ #category : 'mathematical functions' }
Number >> squared [
	^ self * self
]

{ #category : 'mathematical functions' }
Number >> cubed [
	^ self * self * self
]

{ #category : 'mathematical functions' }
Number >> sqrt [
	^ self asFloat sqrt
]

{ #category : 'mathematical functions' }
Number >> nthRoot: anInteger [
	^ self asFloat nthRoot: anInteger
]

{ #category : 'mathematical functions' }
Number >> exp [
	^ self asFloat exp
]

{ #category : 'mathematical functions' }
Number >> ln [
	^ self asFloat ln
]

{ #category : 'mathematical functions' }
Number >> log [
	^ self asFloat log
]

{ #category : 'mathematical functions' }
Number >> log2 [
	^ self asFloat log2
]

{ #category : 'mathematical functions' }
Number >> log: base [
	^ self ln / base ln
]

{ #category : 'mathematical functions' }
Number >> floorLog: base [
	^ (self log: base) floor
]

{ #category : 'mathematical functions' }
Number >> sin [
	^ self asFloat sin
]

{ #category : 'mathematical functions' }
Number >> cos [
	^ self asFloat cos
]

{ #category : 'mathematical functions' }
Number >> tan [
	^ self asFloat tan
]

{ #category : 'mathematical functions' }
Number >> arcSin [
	^ self asFloat arcSin
]

{ #category : 'mathematical functions' }
Number >> arcCos [
	^ self asFloat arcCos
]

{ #category : 'mathematical functions' }
Number >> arcTan [
	^ self asFloat arcTan
]

{ #category : 'mathematical functions' }
Number >> arcTan: denominator [
	^ self asFloat arcTan: denominator
]

{ #category : 'mathematical functions' }
Number >> sinh [
	^ self asFloat function: #sinh
]

{ #category : 'mathematical functions' }
Number >> cosh [
	^ self asFloat function: #cosh
]

{ #category : 'mathematical functions' }
Number >> tanh [
	^ self asFloat function: #tanh
]

{ #category : 'mathematical functions' }
Number >> arSinh [
	^ self asFloat function: #asinh
]

{ #category : 'mathematical functions' }
Number >> arCosh [
	^ self asFloat function: #acosh
]

{ #category : 'mathematical functions' }
Number >> arTanh [
	^ self asFloat function: #atanh
]

{ #category : 'mathematical functions' }
Number >> degreeSin [
	^ (90 - self) degreeCos
]

{ #category : 'mathematical functions' }
Number >> degreeCos [
	"Exact at the multiples of 90."

	| angle |
	angle := self abs \\ 360.
	angle > 180 ifTrue: [ angle := 360 - angle ].
	^ (90 - angle) degreesToRadians sin
]

{ #category : 'mathematical functions' }
Number >> degreesToRadians [
	^ self * (Float pi / 180)
]

{ #category : 'mathematical functions' }
Number >> radiansToDegrees [
	^ self / (Float pi / 180)
]

{ #category : 'mathematical functions' }
Number >> ** aNumber [
	^ self raisedTo: aNumber
]

{ #category : 'mathematical functions' }
Number >> raisedTo: aNumber [
	aNumber isInteger ifTrue: [ ^ self raisedToInteger: aNumber ].
	aNumber isNumber ifFalse: [ ^ aNumber adaptToNumber: self andSend: #raisedTo: ].
	aNumber isFraction ifTrue: [
		^ (self nthRoot: aNumber denominator) raisedToInteger: aNumber numerator ].
	(self < 0 and: [ aNumber fractionPart ~= 0 ]) ifTrue: [
		^ ArithmeticError signal: 'a negative number has no real power of ' , aNumber printString ].
	(self = 0 and: [ aNumber < 0 ]) ifTrue: [ ^ ZeroDivide signalWithDividend: 1 ].
	^ self asFloat power: aNumber asFloat
]

{ #category : 'mathematical functions' }
Number >> raisedToInteger: exponent [
	| result |
	exponent < 0 ifTrue: [ ^ (self raisedToInteger: exponent negated) reciprocal ].
	result := self class one.
	exponent highBit to: 1 by: -1 do: [ :bit |
		result := result * result.
		(exponent bitAt: bit) = 1 ifTrue: [ result := result * self ] ].
	^ result
]

{ #category : 'mathematical functions' }
Number >> sign [
	^ self > 0 ifTrue: [ 1 ] ifFalse: [ self < 0 ifTrue: [ -1 ] ifFalse: [ 0 ] ]
]

{ #category : 'mathematical functions' }
Number >> signBit [
	^ self < 0 ifTrue: [ 1 ] ifFalse: [ 0 ]
]

{ #category : 'mathematical functions' }
Number >> sign: aNumber [
	^ aNumber copySignTo: self
]

{ #category : 'mathematical functions' }
Number >> copySignTo: aNumber [
	^ self signBit = 0 ifTrue: [ aNumber abs ] ifFalse: [ aNumber abs negated ]
]

{ #category : 'mathematical functions' }
Number >> interpolateTo: aNumber at: fraction [
	^ self + (aNumber - self * fraction)
]

{ #category : 'mathematical functions' }
Number >> percent [
	^ self / 100
]

{ #category : 'truncation and round off' }
Number >> truncated [
	^ self quo: 1
]

{ #category : 'truncation and round off' }
Number >> floor [
	| whole |
	whole := self truncated.
	^ self < whole ifTrue: [ whole - 1 ] ifFalse: [ whole ]
]

{ #category : 'truncation and round off' }
Number >> ceiling [
	| whole |
	whole := self truncated.
	^ self > whole ifTrue: [ whole + 1 ] ifFalse: [ whole ]
]

{ #category : 'truncation and round off' }
Number >> rounded [
	^ (self + (self sign / 2)) truncated
]

{ #category : 'truncation and round off' }
Number >> integerPart [
	^ self truncated
]

{ #category : 'truncation and round off' }
Number >> fractionPart [
	^ self - self integerPart
]

{ #category : 'truncation and round off' }
Number >> roundTo: quantum [
	^ (self / quantum) rounded * quantum
]

{ #category : 'truncation and round off' }
Number >> roundUpTo: quantum [
	^ (self / quantum) ceiling * quantum
]

{ #category : 'truncation and round off' }
Number >> roundDownTo: quantum [
	^ (self / quantum) floor * quantum
]

{ #category : 'truncation and round off' }
Number >> truncateTo: quantum [
	^ (self quo: quantum) * quantum
]

{ #category : 'truncation and round off' }
Number >> round: places [
	^ self roundTo: (10 raisedTo: places negated)
]

{ #category : 'comparing' }
Number >> closeTo: aNumber [
	^ self closeTo: aNumber precision: Float defaultComparisonPrecision
]

{ #category : 'comparing' }
Number >> closeTo: aNumber precision: precision [
	"The precision is absolute. Exact numbers are close only if they are equal."

	aNumber isNumber ifFalse: [ ^ false ].
	^ self = aNumber or: [
		(self isFloat or: [ aNumber isFloat ]) and: [ (self - aNumber) abs <= precision ] ]
]

{ #category : 'testing' }
Number >> isNumber [
	^ true
]

{ #category : 'testing' }
Number >> isZero [
	^ self = 0
]

{ #category : 'testing' }
Number >> isNaN [
	^ false
]

{ #category : 'testing' }
Number >> isInfinite [
	^ false
]

{ #category : 'testing' }
Number >> isFinite [
	^ true
]

{ #category : 'testing' }
Number >> even [
	^ self \\ 2 = 0
]

{ #category : 'testing' }
Number >> odd [
	^ self even not
]

{ #category : 'testing' }
Number >> positive [
	^ self >= 0
]

{ #category : 'testing' }
Number >> negative [
	^ self < 0
]

{ #category : 'testing' }
Number >> strictlyPositive [
	^ self > 0
]

{ #category : 'testing' }
Number >> isDivisibleBy: aNumber [
	^ aNumber ~= 0 and: [ aNumber isInteger and: [ self \\ aNumber = 0 ] ]
]

{ #category : 'testing' }
Number >> isPowerOfTwo [
	^ false
]

{ #category : 'intervals' }
Number >> to: stop [
	^ Interval from: self to: stop by: 1
]

{ #category : 'intervals' }
Number >> to: stop by: step [
	^ Interval from: self to: stop by: step
]

{ #category : 'intervals' }
Number >> to: stop do: aBlock [
	self to: stop do: [ :each | aBlock value: each ]
]

{ #category : 'intervals' }
Number >> to: stop by: step do: aBlock [
	| each |
	step = 0 ifTrue: [ ^ self error: 'step must be non-zero' ].
	each := self.
	step > 0
		ifTrue: [
			[ each <= stop ] whileTrue: [
				aBlock value: each.
				each := each + step ] ]
		ifFalse: [
			[ each >= stop ] whileTrue: [
				aBlock value: each.
				each := each + step ] ]
]

{ #category : 'converting' }
Number >> asNumber [
	^ self
]

{ #category : 'converting' }
Number >> asInteger [
	^ self truncated
]

{ #category : 'converting' }
Number >> asScaledDecimal [
	^ self asScaledDecimal: 8
]

{ #category : 'converting' }
Number >> asScaledDecimal: scale [
	^ ScaledDecimal newFromNumber: self scale: scale
]

{ #category : 'converting' }
Number >> @ y [
	^ Point x: self y: y
]

{ #category : 'converting' }
Number >> asPoint [
	^ self @ self
]

{ #category : 'converting' }
Number >> adaptToInteger: anInteger andSend: selector [
	^ self subclassResponsibility
]

{ #category : 'converting' }
Number >> adaptToFloat: aFloat andSend: selector [
	^ aFloat perform: selector with: self asFloat
]

{ #category : 'converting' }
Number >> adaptToFloat: aFloat andCompare: selector [
	"Exactly, without rounding me."

	aFloat isFinite ifFalse: [ ^ aFloat perform: selector with: 0 ].
	^ aFloat asTrueFraction perform: selector with: self
]

{ #category : 'converting' }
Number >> adaptToInteger: anInteger andCompare: selector [
	^ self adaptToInteger: anInteger andSend: selector
]

{ #category : 'converting' }
Number >> adaptToFraction: aFraction andCompare: selector [
	^ self adaptToFraction: aFraction andSend: selector
]

{ #category : 'converting' }
Number >> adaptToPoint: aPoint andSend: selector [
	^ aPoint perform: selector with: self @ self
]

{ #category : 'converting' }
Number >> adaptToCollection: aCollection andSend: selector [
	^ aCollection collect: [ :each | each perform: selector with: self ]
]

{ #category : 'converting' }
Number >> adaptToString: aString andSend: selector [
	^ aString asNumber perform: selector with: self
]

{ #category : 'printing' }
Number >> printOn: aStream [
	self printOn: aStream base: 10
]

{ #category : 'printing' }
Number >> printOn: aStream base: base [
	^ self subclassResponsibility
]

{ #category : 'printing' }
Number >> printString: base [
	^ self printStringBase: base
]

{ #category : 'printing' }
Number >> printStringBase: base [
	^ String streamContents: [ :stream | self printOn: stream base: base ]
]

{ #category : 'printing' }
Number >> printOn: aStream showingDecimalPlaces: places [
	| digits |
	places <= 0 ifTrue: [ ^ aStream print: self rounded ].
	digits := self abs roundedTimes: (10 raisedTo: places).
	(self < 0 and: [ digits > 0 ]) ifTrue: [ aStream nextPut: $- ].
	digits := digits printPaddedWith: $0 to: places + 1.
	aStream nextPutAll: (digits allButLast: places); nextPut: $.; nextPutAll: (digits last: places)
]

{ #category : 'printing' }
Number >> printShowingDecimalPlaces: places [
	^ String streamContents: [ :stream | self printOn: stream showingDecimalPlaces: places ]
]

{ #category : 'printing' }
Number >> storeOn: aStream [
	"The space keeps a minus apart from a binary selector before it."

	self < 0 ifTrue: [ aStream space ].
	self printOn: aStream
]

{ #category : 'printing' }
Number >> storeOn: aStream base: base [
	self printOn: aStream base: base
]

{ #category : 'printing' }
Number >> storeStringBase: base [
	^ String streamContents: [ :stream | self storeOn: stream base: base ]
]

{ #category : 'private' }
Number >> roundedTimes: anInteger [
	"The Integer nearest to the exact product."

	^ (self asExactFraction * anInteger) rounded
]
