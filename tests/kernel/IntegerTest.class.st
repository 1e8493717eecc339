"
Integers, Fractions and ScaledDecimals.
"
Class {
	#name : 'IntegerTest',
	#superclass : 'TestCase',
	#package : 'Kernel-Tests'
}

{ #category : 'tests' }
IntegerTest >> testOverflowAndBack [
	self assert: (SmallInteger maxVal + 1) class equals: LargePositiveInteger.
	self assert: (SmallInteger maxVal + 1 - 1) class equals: SmallInteger.
	self assert: SmallInteger minVal / -1 equals: 2 ** 60
]

{ #category : 'tests' }
IntegerTest >> testDivisionRounds [
	self
		assert: { -7 // 2. -7 \\ 2. -7 quo: 2. -7 rem: 2. 7 // -2. 7.5 \\ 2. 7 // (1 / 2) }
		equals: #(-4 1 -3 -1 -4 1.5 14).
	#(#/ #// #\\ #quo: #rem:) do: [ :each |
		self should: [ 1 perform: each with: 0 ] raise: ZeroDivide ]
]

{ #category : 'tests' }
IntegerTest >> testDivisionLaw [
	| random |
	random := Random seed: 1.
	300 timesRepeat: [
		| a b |
		a := (random nextInteger: 2 ** (random nextInteger: 130)) - (2 ** 40).
		b := (random nextInteger: 2 ** (random nextInteger: 70)) * (#(1 -1) atRandom: random).
		self assert: a // b * b + (a \\ b) equals: a.
		self assert: (a quo: b) * b + (a rem: b) equals: a.
		self assert: a / b * b equals: a.
		self assert: (a bitAnd: b) + (a bitOr: b) equals: a + b ]
]

{ #category : 'tests' }
IntegerTest >> testFunctions [
	self assert: 20 factorial equals: 2432902008176640000.
	self
		assert: {
			12 gcd: 18.
			4 lcm: 6.
			10 take: 3.
			16 sqrt.
			27 nthRoot: 3.
			1000 floorLog: 10.
			3 raisedTo: 100 modulo: 7 }
		equals: #(6 12 120 4 3 3 4).
	self assert: 2 ** -2 equals: 1 / 4.
	self assert: (10 ** 400) log closeTo: 400.0.
	self assert: (Integer primesUpTo: 30) equals: ((1 to: 29) select: #isPrime).
	self assert: 360 primeFactors equals: #(2 2 2 3 3 5)
]

{ #category : 'tests' }
IntegerTest >> testTooLargeIsAnError [
	self should: [ 2 ** (2 ** 40) ] raise: ArithmeticError.
	self should: [ 1 << (2 ** 70) ] raise: ArithmeticError.
	self should: [ (10 ** 12) factorial ] raise: ArithmeticError
]

{ #category : 'tests' }
IntegerTest >> testPrinting [
	self
		assert: {
			255 printString: 16.
			-255 hex.
			5 printPaddedWith: $0 to: 3.
			-5 printPaddedWith: $0 to: 3.
			-1234567 asStringWithCommas.
			1994 printStringRoman.
			1021 asWords.
			SmallInteger minVal printString }
		equals: #('FF' '-16rFF' '005' '-05' '-1,234,567' 'MCMXCIV' 'one thousand, twenty-one'
			'-1152921504606846976')
]

{ #category : 'tests' }
IntegerTest >> testParsing [
	self
		assert: (#('42' '-16r1F' '1e3' '2.5e-1' ' 7 apples' '1.5e+2') collect: #asNumber)
		equals: #(42 -31 1000 0.25 7 150.0).
	self assert: (#('12' 'a-3b' '1e3' '2.9' 'none') collect: #asInteger) equals: #(12 -3 1 2 nil).
	self should: [ 'apples' asNumber ] raise: Error.
	self assert: (Number readFrom: 'x' ifFail: [ #no ]) equals: #no
]

{ #category : 'tests' }
IntegerTest >> testParsingLeavesTheRest [
	| stream |
	stream := '12.end' readStream.
	self assert: (Number readFrom: stream) equals: 12.
	self assert: stream upToEnd equals: '.end'
]

{ #category : 'tests' }
IntegerTest >> testFractions [
	self assert: 1 / 3 + (1 / 6) equals: 1 / 2.
	self assert: (1 / 3 * 3) class equals: SmallInteger.
	self assert: (6 / -4) printString equals: '(-3/2)'.
	self
		assert: { (-7 / 2) floor. (-7 / 2) ceiling. (-7 / 2) rounded. (-7 / 2) truncated }
		equals: #(-4 -3 -4 -3).
	self assert: (4 / 9) sqrt equals: 2 / 3
]

{ #category : 'tests' }
IntegerTest >> testScaledDecimals [
	self
		assert: ({ 1.25s2 + 1. 0.1s1 * 0.25s2. 1 / 3.0s1. 1 / 3 + 1s3 } collect: #printString)
		equals: #('2.25s2' '0.025s3' '0.3s1' '1.333s3').
	self assert: 0.1s1 + 0.2s1 equals: 0.3s1.
	self assert: (ScaledDecimal readFrom: '1.25') printString equals: '1.25s2'
]

{ #category : 'tests' }
IntegerTest >> testEqualNumbersHashAlike [
	{
		{ 2. 2.0. 2s1 }.
		{ 1 / 2. 0.5. 0.50s2 }.
		{ 2 ** 70. 2.0 ** 70 }.
		{ SmallInteger minVal. SmallInteger minVal asFloat }.
		{ 0. -0.0 } } do: [ :each | self assert: each asSet size equals: 1 ]
]

{ #category : 'tests' }
IntegerTest >> testRandomRepeats [
	self assert: ((Random seed: 7) next: 5) equals: ((Random seed: 7) next: 5).
	self
		assert: ((1 to: 200) collect: [ :i | (Random seed: i * 7919) next; nextInteger: 3 ]) asSet
		equals: #(1 2 3) asSet
]

{ #category : 'tests' }
IntegerTest >> testChecksums [
	self assert: (CRC crc16FromCollection: '123456789') equals: 16rBB3D.
	self assert: (CRC crc32FromCollection: '123456789') equals: 16rCBF43926
]

{ #category : 'tests' }
IntegerTest >> testGeometry [
	self assert: (1 @ 2) + 1 * (2 @ 3) equals: 4 @ 9.
	self assert: (0 @ 0 distanceTo: 3 @ 4) equals: 5.
	self assert: ((0 @ 0 corner: 4 @ 4) intersect: (2 @ 2 extent: 4 @ 4)) area equals: 4
]

{ #category : 'tests' }
IntegerTest >> testRandomStaysInRange [
	| random |
	random := Random seed: 42.
	self assert: (#(1 2 3 4 5) shuffledBy: random) equals: #(1 2 5 4 3).
	{ 1. 10. 1 << 40. 1 << 100 } do: [ :limit |
		| draws |
		draws := (1 to: 200) collect: [ :i | random nextInteger: limit ].
		self assert: (draws min >= 1 and: [ draws max between: limit * 9 // 10 and: limit ]) ]
]
