"
An IEEE 754 double. Comparison with other numbers is exact.
"
Class {
	#name : 'Float',
	#superclass : 'Number',
	#classVars : [ 'NaN' ],
	#package : 'Numbers'
}

{ #category : 'constants' }
Float class >> zero [
	^ 0.0
]

{ #category : 'constants' }
Float class >> one [
	^ 1.0
]

{ #category : 'constants' }
Float class >> pi [
	^ 3.141592653589793
]

{ #category : 'constants' }
Float class >> halfPi [
	^ 1.5707963267948966
]

{ #category : 'constants' }
Float class >> twoPi [
	^ 6.283185307179586
]

{ #category : 'constants' }
Float class >> e [
	^ 2.718281828459045
]

{ #category : 'constants' }
Float class >> infinity [
	^ 1.0e999
]

{ #category : 'constants' }
Float class >> negativeInfinity [
	^ -1.0e999
]

{ #category : 'constants' }
Float class >> nan [
	^ NaN ifNil: [ NaN := self fromIEEE64Bit: 16r7FF8000000000000 ]
]

{ #category : 'constants' }
Float class >> negativeZero [
	^ -0.0
]

{ #category : 'constants' }
Float class >> epsilon [
	^ 2.220446049250313e-16
]

{ #category : 'constants' }
Float class >> machineEpsilon [
	^ self epsilon
]

{ #category : 'constants' }
Float class >> fmax [
	^ 1.7976931348623157e308
]

{ #category : 'constants' }
Float class >> fmin [
	^ self fminDenormalized
]

{ #category : 'constants' }
Float class >> fminNormalized [
	^ 2.2250738585072014e-308
]

{ #category : 'constants' }
Float class >> fminDenormalized [
	^ 5.0e-324
]

{ #category : 'constants' }
Float class >> precision [
	^ 53
]

{ #category : 'constants' }
Float class >> radix [
	^ 2
]

{ #category : 'constants' }
Float class >> emax [
	^ 1023
]

{ #category : 'constants' }
Float class >> emin [
	^ -1022
]

{ #category : 'constants' }
Float class >> denormalized [
	^ true
]

{ #category : 'constants' }
Float class >> maxExactInteger [
	^ 1 << self precision
]

{ #category : 'constants' }
Float class >> defaultComparisonPrecision [
	^ 0.0001
]

{ #category : 'instance creation' }
Float class >> fromIEEE64Bit: anInteger [
	<primitive: 628>
	^ self error: 'the bits of a Float make an integer from 0 to 2^64 - 1'
]

{ #category : 'instance creation' }
Float class >> fromIEEE32Bit: anInteger [
	| exponent mantissa magnitude |
	exponent := anInteger >> 23 bitAnd: 255.
	mantissa := anInteger bitAnd: 16r7FFFFF.
	exponent = 255 ifTrue: [
		^ self fromIEEE64Bit: (anInteger >> 31 << 63) + (2047 << 52) + (mantissa << 29) ].
	magnitude := exponent = 0
		ifTrue: [ mantissa asFloat timesTwoPower: -149 ]
		ifFalse: [ (mantissa + 16r800000) asFloat timesTwoPower: exponent - 150 ].
	^ (anInteger bitAt: 32) = 1 ifTrue: [ magnitude negated ] ifFalse: [ magnitude ]
]

{ #category : 'instance creation' }
Float class >> readFrom: aStringOrStream [
	^ (super readFrom: aStringOrStream) asFloat
]

{ #category : 'instance creation' }
Float class >> readFrom: aStringOrStream ifFail: aBlock [
	^ (super readFrom: aStringOrStream ifFail: [ ^ aBlock value ]) asFloat
]

{ #category : 'instance creation' }
Float class >> fromIEEE64BitWord: anInteger [
	^ self fromIEEE64Bit: anInteger
]

{ #category : 'arithmetic' }
Float >> + aNumber [
	<primitive: 1>
	^ aNumber adaptToFloat: self andSend: #+
]

{ #category : 'arithmetic' }
Float >> - aNumber [
	<primitive: 2>
	^ aNumber adaptToFloat: self andSend: #-
]

{ #category : 'arithmetic' }
Float >> * aNumber [
	<primitive: 9>
	^ aNumber adaptToFloat: self andSend: #*
]

{ #category : 'arithmetic' }
Float >> / aNumber [
	<primitive: 10>
	aNumber = 0 ifTrue: [ ^ ZeroDivide signalWithDividend: self ].
	^ aNumber adaptToFloat: self andSend: #/
]

{ #category : 'arithmetic' }
Float >> abs [
	<primitive: 624>
]

{ #category : 'arithmetic' }
Float >> negated [
	^ self * -1.0
]

{ #category : 'arithmetic' }
Float >> timesTwoPower: anInteger [
	<primitive: 54>
	anInteger isInteger ifFalse: [ ^ self * (2.0 raisedTo: anInteger) ].
	^ self timesTwoPower: (anInteger min: 9999 max: -9999)
]

{ #category : 'comparing' }
Float >> < aNumber [
	<primitive: 3>
	^ aNumber adaptToFloat: self andCompare: #<
]

{ #category : 'comparing' }
Float >> > aNumber [
	<primitive: 4>
	^ aNumber adaptToFloat: self andCompare: #>
]

{ #category : 'comparing' }
Float >> <= aNumber [
	<primitive: 5>
	^ aNumber adaptToFloat: self andCompare: #<=
]

{ #category : 'comparing' }
Float >> >= aNumber [
	<primitive: 6>
	^ aNumber adaptToFloat: self andCompare: #>=
]

{ #category : 'comparing' }
Float >> = anObject [
	<primitive: 7>
	^ anObject isNumber and: [ anObject adaptToFloat: self andCompare: #= ]
]

{ #category : 'comparing' }
Float >> ~= anObject [
	<primitive: 8>
	^ (self = anObject) not
]

{ #category : 'comparing' }
Float >> hash [
	"That of the equal Integer, if there is one."

	<primitive: 630>
	^ self truncated hash
]

{ #category : 'comparing' }
Float >> literalEqual: anObject [
	^ anObject isFloat and: [ self asIEEE64BitWord = anObject asIEEE64BitWord ]
]

{ #category : 'mathematical functions' }
Float >> sqrt [
	<primitive: 55>
	^ DomainError signal: 'sqrt undefined for number less than zero.' from: 0
]

{ #category : 'mathematical functions' }
Float >> sin [
	<primitive: 56>
]

{ #category : 'mathematical functions' }
Float >> cos [
	<primitive: 620>
]

{ #category : 'mathematical functions' }
Float >> tan [
	<primitive: 621>
]

{ #category : 'mathematical functions' }
Float >> arcTan [
	<primitive: 57>
]

{ #category : 'mathematical functions' }
Float >> exp [
	<primitive: 59>
]

{ #category : 'mathematical functions' }
Float >> ln [
	^ self checkLogarithm basicLn
]

{ #category : 'mathematical functions' }
Float >> log [
	^ self checkLogarithm function: #log10
]

{ #category : 'mathematical functions' }
Float >> log2 [
	^ self checkLogarithm function: #log2
]

{ #category : 'mathematical functions' }
Float >> arcSin [
	^ self checkUnitRange basicArcSin
]

{ #category : 'mathematical functions' }
Float >> arcCos [
	^ self checkUnitRange basicArcCos
]

{ #category : 'mathematical functions' }
Float >> arcTan: denominator [
	<primitive: 631>
	^ self arcTan: denominator asFloat
]

{ #category : 'mathematical functions' }
Float >> nthRoot: anInteger [
	| guess |
	anInteger = 2 ifTrue: [ ^ self sqrt ].
	self < 0 ifTrue: [
		^ anInteger even
			ifTrue: [ DomainError signal: 'this root is not a real number' from: 0 ]
			ifFalse: [ (self negated nthRoot: anInteger) negated ] ].
	guess := self power: 1.0 / anInteger.
	(guess isFinite and: [ guess > 0 ]) ifFalse: [ ^ guess ].
	"One step of Newton's method makes up for the rounded exponent."
	^ guess + (self / (guess power: anInteger - 1.0) - guess / anInteger)
]

{ #category : 'mathematical functions' }
Float >> raisedToInteger: exponent [
	(self = 0 and: [ exponent < 0 ]) ifTrue: [ ^ ZeroDivide signalWithDividend: 1.0 ].
	^ self power: exponent asFloat
]

{ #category : 'mathematical functions' }
Float >> reciprocalLogBase2 [
	^ 1 / self log2
]

{ #category : 'mathematical functions' }
Float >> reciprocalFloorLog: base [
	^ self floorLog: base
]

{ #category : 'truncation and round off' }
Float >> truncated [
	<primitive: 51>
	^ self error: 'Cannot truncate ' , self printString
]

{ #category : 'truncation and round off' }
Float >> rounded [
	| whole |
	whole := self truncated.
	^ (self - whole) abs < 0.5 ifTrue: [ whole ] ifFalse: [ whole + self sign ]
]

{ #category : 'truncation and round off' }
Float >> integerPart [
	^ self function: #trunc
]

{ #category : 'truncation and round off' }
Float >> round: places [
	| scale digits |
	self isFinite ifFalse: [ ^ self ].
	places < 0 ifTrue: [ ^ (self asTrueFraction round: places) asFloat ].
	scale := 10 raisedTo: places.
	digits := self roundedTimes: scale.
	^ (digits abs max: scale) <= Float maxExactInteger
		ifTrue: [ digits asFloat / scale ]
		ifFalse: [ digits floatDividedBy: scale ]
]

{ #category : 'accessing' }
Float >> exponent [
	<primitive: 53>
	^ 1024
]

{ #category : 'accessing' }
Float >> significand [
	^ self timesTwoPower: self exponent negated
]

{ #category : 'accessing' }
Float >> significandAsInteger [
	^ (self abs timesTwoPower: 52 - (self exponent max: -1022)) truncated
]

{ #category : 'accessing' }
Float >> signBit [
	^ self asIEEE64BitWord >> 63
]

{ #category : 'accessing' }
Float >> ulp [
	self isFinite ifFalse: [ ^ self abs ].
	^ self = 0
		ifTrue: [ Float fmin ]
		ifFalse: [ 1.0 timesTwoPower: (self exponent max: -1022) - 52 ]
]

{ #category : 'accessing' }
Float >> successor [
	(self isNaN or: [ self = Float infinity ]) ifTrue: [ ^ self ].
	self = 0 ifTrue: [ ^ Float fmin ].
	^ Float fromIEEE64Bit: self asIEEE64BitWord + self sign
]

{ #category : 'accessing' }
Float >> predecessor [
	^ self negated successor negated
]

{ #category : 'accessing' }
Float >> at: index [
	"One of my two 32-bit words, the high one first."

	(index = 1 or: [ index = 2 ]) ifFalse: [ ^ self errorSubscriptBounds: index ].
	^ self asIEEE64BitWord >> (2 - index * 32) bitAnd: 16rFFFFFFFF
]

{ #category : 'accessing' }
Float >> basicAt: index [
	^ self at: index
]

{ #category : 'testing' }
Float >> isFloat [
	^ true
]

{ #category : 'testing' }
Float >> isNaN [
	^ self ~= self
]

{ #category : 'testing' }
Float >> isFinite [
	^ self - self = 0.0
]

{ #category : 'testing' }
Float >> isInfinite [
	^ self abs = Float infinity
]

{ #category : 'testing' }
Float >> isLiteral [
	^ self isFinite
]

{ #category : 'testing' }
Float >> isSelfEvaluating [
	^ true
]

{ #category : 'testing' }
Float >> isPowerOfTwo [
	^ self isFinite and: [ self significand = 1.0 ]
]

{ #category : 'converting' }
Float >> asFloat [
	^ self
]

{ #category : 'comparing' }
Float >> identityHash [
	"Floats with the same bits are identical."

	^ self hash
]

{ #category : 'converting' }
Float >> asIEEE64BitWord [
	<primitive: 627>
]

{ #category : 'converting' }
Float >> asIEEE32BitWord [
	<primitive: 632>
]

{ #category : 'converting' }
Float >> asTrueFraction [
	| shift |
	self isFinite ifFalse: [
		^ self error: 'Cannot represent ' , self printString , ' as a fraction' ].
	shift := 52 - self exponent.
	^ shift <= 0
		ifTrue: [ self truncated ]
		ifFalse: [ (self timesTwoPower: shift) truncated / (1 << shift) ]
]

{ #category : 'converting' }
Float >> asExactFraction [
	^ self asTrueFraction
]

{ #category : 'converting' }
Float >> asFraction [
	"The simplest continued fraction that converts back to me."

	^ self firstConvergentSuchThat: [ :each | each asFloat = self ]
]

{ #category : 'converting' }
Float >> asApproximateFraction [
	^ self firstConvergentSuchThat: [ :each | (each - self) abs <= (self abs * 1.0e-10) ]
]

{ #category : 'converting' }
Float >> asMinimalDecimalFraction [
	"The shortest decimal that reads back as me."

	| parts digits |
	parts := self printString splitOn: $e.
	digits := parts first splitOn: $..
	^ (digits first , digits last) asNumber
		* (10 raisedTo: (parts at: 2 ifAbsent: [ 0 ]) asNumber - digits last size)
]

{ #category : 'converting' }
Float >> adaptToInteger: anInteger andSend: selector [
	^ anInteger asFloat perform: selector with: self
]

{ #category : 'converting' }
Float >> adaptToFraction: aFraction andSend: selector [
	^ aFraction asFloat perform: selector with: self
]

{ #category : 'converting' }
Float >> adaptToFraction: aFraction andCompare: selector [
	self isFinite ifFalse: [ ^ 0 perform: selector with: self ].
	^ aFraction perform: selector with: self asTrueFraction
]

{ #category : 'converting' }
Float >> asScaledDecimal [
	^ self asScaledDecimal: 14
]

{ #category : 'converting' }
Float >> asApproximateFractionAtOrder: order [
	| left |
	order = 0 ifTrue: [ ^ self asApproximateFraction ].
	left := order + 1.
	^ self firstConvergentSuchThat: [ :each |
		(left := left - 1) = 0 or: [ each asFloat = self ] ]
]

{ #category : 'printing' }
Float >> printString [
	<primitive: 626>
	self isNaN ifTrue: [ ^ 'Float nan' ].
	^ self > 0 ifTrue: [ 'Float infinity' ] ifFalse: [ 'Float infinity negated' ]
]

{ #category : 'printing' }
Float >> printOn: aStream [
	aStream nextPutAll: self printString
]

{ #category : 'printing' }
Float >> printOn: aStream base: base [
	| exact places digits |
	(base = 10 or: [ self isFinite not or: [ self = 0 ] ]) ifTrue: [ ^ self printOn: aStream ].
	exact := self abs asTrueFraction.
	places := 1.
	[
		digits := (exact * (base ** places)) rounded.
		(digits / (base ** places)) asFloat = self abs ] whileFalse: [ places := places + 1 ].
	digits := digits printPaddedWith: $0 to: places + 1 base: base.
	self < 0 ifTrue: [ aStream nextPut: $- ].
	aStream
		nextPutAll: (digits allButLast: places);
		nextPut: $.;
		nextPutAll: (digits last: places)
]

{ #category : 'printing' }
Float >> printOn: aStream showingDecimalPlaces: places [
	self isFinite
		ifTrue: [ super printOn: aStream showingDecimalPlaces: places ]
		ifFalse: [ self printOn: aStream ]
]

{ #category : 'printing' }
Float >> storeOn: aStream base: base [
	(base = 10 or: [ self isFinite not ]) ifTrue: [ ^ self printOn: aStream ].
	self signBit = 1 ifTrue: [ aStream nextPut: $- ].
	aStream print: base; nextPut: $r.
	self abs printOn: aStream base: base
]

{ #category : 'printing' }
Float >> hex [
	^ self asIEEE64BitWord printPaddedWith: $0 to: 16 base: 16
]

{ #category : 'printing' }
Float >> printPaddedWith: aCharacter to: widths [
	"Widths such as 3.2 are those before and after the point."

	| parts sizes |
	parts := self printString splitOn: $..
	sizes := (widths asFloat printString splitOn: $.) collect: [ :each | each asNumber ].
	^ (parts first padLeftTo: sizes first with: aCharacter) , '.'
		, (parts last padRightTo: sizes last with: aCharacter)
]

{ #category : 'private' }
Float >> basicLn [
	<primitive: 58>
]

{ #category : 'private' }
Float >> basicArcSin [
	<primitive: 622>
]

{ #category : 'private' }
Float >> basicArcCos [
	<primitive: 623>
]

{ #category : 'private' }
Float >> power: aFloat [
	<primitive: 625>
	^ self primitiveFailed
]

{ #category : 'private' }
Float >> function: aSymbol [
	"One of the rarer functions of the C library."

	<primitive: 629>
	^ self primitiveFailed
]

{ #category : 'private' }
Float >> checkLogarithm [
	self < 0 ifTrue: [ DomainError signal: 'a negative number has no real logarithm' from: 0 ]
]

{ #category : 'private' }
Float >> checkUnitRange [
	self abs > 1 ifTrue: [
		DomainError signal: 'a sine or cosine lies between -1 and 1' from: -1 to: 1 ]
]

{ #category : 'private' }
Float >> firstConvergentSuchThat: aBlock [
	| rest previous current |
	rest := self asTrueFraction.
	rest isInteger ifTrue: [ ^ rest ].
	previous := 0 @ 1.
	current := 1 @ 0.
	[
		| next |
		next := current * rest floor + previous.
		previous := current.
		current := next.
		aBlock value: current x / current y ]
		whileFalse: [ rest := (rest - rest floor) reciprocal ].
	^ current x / current y
]

{ #category : 'private' }
Float >> roundedTimes: anInteger [
	"Below 10^12 a product of Floats is off by less than a thousandth, which matters only near a
	half."

	| product |
	anInteger < 1000000000000 ifTrue: [
		product := (self * anInteger) abs.
		(product < 1.0e12 and: [ (product - product truncated - 0.5) abs > 0.001 ]) ifTrue: [
			^ product rounded * self sign ] ].
	^ super roundedTimes: anInteger
]
