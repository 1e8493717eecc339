"
Floats, their text, and exact comparison with other numbers.
"
Class {
	#name : 'FloatTest',
	#superclass : 'TestCase',
	#package : 'Kernel-Tests'
}

{ #category : 'tests' }
FloatTest >> testPrinting [
	self
		assert: ({
			0.1 + 0.2.
			100.0.
			1.0e15.
			1.0e16.
			0.0001.
			1.5e-5.
			-0.0.
			Float fmin.
			Float fmax.
			1.0e23.
			Float nan.
			Float infinity } collect: #printString)
		equals: #('0.30000000000000004' '100.0' '1000000000000000.0' '1.0e16' '0.0001' '1.5e-5'
			'-0.0' '5.0e-324' '1.7976931348623157e308' '1.0e23' 'Float nan' 'Float infinity')
]

{ #category : 'tests' }
FloatTest >> testPrintingIsShortestAndReadsBack [
	| random |
	random := Random seed: 2.
	1 to: 600 do: [ :i |
		| float decimal unit |
		float := i even
			ifTrue: [ Float fromIEEE64Bit: (random nextInteger: 16r7FEFFFFFFFFFFFFF) ]
			ifFalse: [ 1.0 timesTwoPower: (random nextIntegerBetween: -1074 and: 1023) ].
		self assert: float printString asNumber equals: float.
		decimal := float asMinimalDecimalFraction.
		self assert: decimal asFloat equals: float.
		unit := self lastPlaceOf: float printString.
		{ decimal roundDownTo: unit * 10. decimal roundUpTo: unit * 10 } do: [ :shorter |
			self deny: shorter asFloat equals: float ] ]
]

{ #category : 'tests' }
FloatTest >> testComparisonIsExact [
	self deny: 2 ** 53 + 1 equals: (2 ** 53) asFloat.
	self assert: 2 ** 53 + 1 > (2 ** 53) asFloat.
	self deny: 1 / 10 equals: 0.1.
	self assert: 1 / 10 < 0.1.
	self assert: 10 ** 400 / 3 < Float infinity.
	self deny: Float nan <= (1 / 2)
]

{ #category : 'tests' }
FloatTest >> testRounding [
	self assert: (#(2.5 -2.5 0.49999999999999994) collect: #rounded) equals: #(3 -3 0).
	self assert: (3.14159 round: 2) equals: 3.14.
	self assert: (2.675 printShowingDecimalPlaces: 2) equals: '2.67'.
	self assert: 1.0e20 floor equals: 10 ** 20.
	self should: [ Float nan truncated ] raise: Error
]

{ #category : 'tests' }
FloatTest >> testConversion [
	self assert: 0.1 asFraction equals: 1 / 10.
	self assert: 0.1 asTrueFraction equals: 3602879701896397 / (2 ** 55).
	self assert: Float fmin asTrueFraction asFloat equals: Float fmin.
	self assert: (Float fromIEEE32Bit: 0.15625 asIEEE32BitWord) equals: 0.15625.
	self assert: 1.0 successor - 1.0 equals: Float epsilon
]

{ #category : 'tests' }
FloatTest >> testDomains [
	self should: [ -1.0 sqrt ] raise: DomainError.
	self should: [ -1 ln ] raise: DomainError.
	self should: [ 1.0 / 0 ] raise: ZeroDivide.
	self assert: (-8.0 nthRoot: 3) equals: -2.
	self assert: 90 degreeCos equals: 0
]

{ #category : 'tests' }
FloatTest >> testClosenessIsAbsolute [
	self assert: (1.0e-9 closeTo: 2.0e-9).
	self deny: (1.0e9 closeTo: 1.0e9 + 1)
]

{ #category : 'tests' }
FloatTest >> testDecimalRoundingIsExact [
	| random |
	random := Random seed: 4.
	500 timesRepeat: [
		| float places |
		places := random nextInteger: 4.
		float := (random nextInteger: 10 ** (random nextInteger: 15)) / -2.0 / (10 ** places).
		self assert: (float round: places) equals: (float asTrueFraction round: places) asFloat.
		self
			assert: (float printShowingDecimalPlaces: places)
			equals: (float asTrueFraction printShowingDecimalPlaces: places) ]
]

{ #category : 'helpers' }
FloatTest >> lastPlaceOf: aString [
	"The value of a 1 in the place of the last digit that is not 0."

	| mantissa last |
	mantissa := aString copyUpTo: $e.
	last := mantissa findLast: [ :each | each between: $1 and: $9 ].
	^ 10
		** (((aString copyAfter: $e) asInteger ifNil: [ 0 ]) + (mantissa indexOf: $.) - last
			- (last < (mantissa indexOf: $.)) asBit)
]
