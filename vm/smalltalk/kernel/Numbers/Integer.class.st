"
Whole numbers of any size up to 2^30 bits. The primitives take any Integer, and a Float where that
makes sense.
"
Class {
	#name : 'Integer',
	#superclass : 'Number',
	#package : 'Numbers'
}

{ #category : 'instance creation' }
Integer class >> readFrom: aStringOrStream [
	^ self readFrom: aStringOrStream base: 10
]

{ #category : 'instance creation' }
Integer class >> readFrom: aStringOrStream base: base [
	^ (NumberParser on: aStringOrStream) nextIntegerBase: base
]

{ #category : 'instance creation' }
Integer class >> readFrom: aStringOrStream radix: base [
	^ self readFrom: aStringOrStream base: base
]

{ #category : 'instance creation' }
Integer class >> readFrom: aStringOrStream ifFail: aBlock [
	^ (NumberParser on: aStringOrStream) failBlock: [ ^ aBlock value ]; nextIntegerBase: 10
]

{ #category : 'prime numbers' }
Integer class >> primesUpTo: limit [
	"The primes below the limit."

	^ Array streamContents: [ :stream |
		self primesUpTo: limit do: [ :each | stream nextPut: each ] ]
]

{ #category : 'prime numbers' }
Integer class >> primesUpTo: limit do: aBlock [
	| last composite |
	last := limit ceiling - 1 max: 0.
	composite := ByteArray new: last.
	2 to: last do: [ :each |
		(composite at: each) = 0 ifTrue: [
			aBlock value: each.
			each * each to: last by: each do: [ :multiple | composite at: multiple put: 1 ] ] ]
]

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
	aNumber = 0 ifTrue: [ ^ ZeroDivide signalWithDividend: self ].
	^ aNumber isInteger
		ifTrue: [ Fraction reduce: self over: aNumber ]
		ifFalse: [ self retry: #/ with: aNumber ]
]

{ #category : 'arithmetic' }
Integer >> // aNumber [
	<primitive: 12>
	^ self retryDivision: #// by: aNumber
]

{ #category : 'arithmetic' }
Integer >> \\ aNumber [
	<primitive: 11>
	^ self retryDivision: #\\ by: aNumber
]

{ #category : 'arithmetic' }
Integer >> % aNumber [
	<primitive: 11>
	^ self \\ aNumber
]

{ #category : 'arithmetic' }
Integer >> quo: aNumber [
	<primitive: 13>
	^ self retryDivision: #quo: by: aNumber
]

{ #category : 'comparing' }
Integer >> < aNumber [
	<primitive: 3>
	^ aNumber adaptToInteger: self andCompare: #<
]

{ #category : 'comparing' }
Integer >> > aNumber [
	<primitive: 4>
	^ aNumber adaptToInteger: self andCompare: #>
]

{ #category : 'comparing' }
Integer >> <= aNumber [
	<primitive: 5>
	^ aNumber adaptToInteger: self andCompare: #<=
]

{ #category : 'comparing' }
Integer >> >= aNumber [
	<primitive: 6>
	^ aNumber adaptToInteger: self andCompare: #>=
]

{ #category : 'comparing' }
Integer >> = anObject [
	<primitive: 7>
	^ anObject isNumber and: [ anObject adaptToInteger: self andCompare: #= ]
]

{ #category : 'comparing' }
Integer >> ~= anObject [
	<primitive: 8>
	^ (self = anObject) not
]

{ #category : 'comparing' }
Integer >> hash [
	<primitive: 642>
	^ self
]

{ #category : 'comparing' }
Integer >> hashMultiply [
	^ (self bitAnd: 16rFFFFFFF) * 1664525 bitAnd: 16rFFFFFFF
]

{ #category : 'bit manipulation' }
Integer >> bitAnd: anInteger [
	<primitive: 14>
	^ self errorBitOperand: anInteger
]

{ #category : 'bit manipulation' }
Integer >> & anInteger [
	<primitive: 14>
	^ self bitAnd: anInteger
]

{ #category : 'bit manipulation' }
Integer >> bitOr: anInteger [
	<primitive: 15>
	^ self errorBitOperand: anInteger
]

{ #category : 'bit manipulation' }
Integer >> | anInteger [
	<primitive: 15>
	^ self bitOr: anInteger
]

{ #category : 'bit manipulation' }
Integer >> bitXor: anInteger [
	<primitive: 16>
	^ self errorBitOperand: anInteger
]

{ #category : 'bit manipulation' }
Integer >> bitShift: count [
	<primitive: 17>
	(count isInteger and: [ count < 0 or: [ self = 0 ] ]) ifTrue: [ ^ self signBit negated ].
	^ self errorBitOperand: count
]

{ #category : 'bit manipulation' }
Integer >> << count [
	<primitive: 600>
	count < 0 ifTrue: [ ^ self error: 'a shift count cannot be negative' ].
	^ self bitShift: count
]

{ #category : 'bit manipulation' }
Integer >> >> count [
	<primitive: 601>
	count < 0 ifTrue: [ ^ self error: 'a shift count cannot be negative' ].
	^ self bitShift: count negated
]

{ #category : 'bit manipulation' }
Integer >> bitInvert [
	^ -1 - self
]

{ #category : 'bit manipulation' }
Integer >> bitInvert32 [
	^ self bitXor: 16rFFFFFFFF
]

{ #category : 'bit manipulation' }
Integer >> bitClear: mask [
	^ self bitAnd: mask bitInvert
]

{ #category : 'bit manipulation' }
Integer >> bitAt: index [
	^ (self bitShift: 1 - index) bitAnd: 1
]

{ #category : 'bit manipulation' }
Integer >> bitAt: index put: bit [
	^ (self bitClear: 1 << (index - 1)) bitOr: bit << (index - 1)
]

{ #category : 'bit manipulation' }
Integer >> bitShiftMagnitude: count [
	^ (self abs bitShift: count) * self sign
]

{ #category : 'bit manipulation' }
Integer >> allMask: mask [
	^ (self bitAnd: mask) = mask
]

{ #category : 'bit manipulation' }
Integer >> anyMask: mask [
	^ (self bitAnd: mask) ~= 0
]

{ #category : 'bit manipulation' }
Integer >> noMask: mask [
	^ (self bitAnd: mask) = 0
]

{ #category : 'bit manipulation' }
Integer >> highBit [
	self < 0 ifTrue: [ ^ self error: 'highBit is not defined for negative integers' ].
	^ self highBitOfMagnitude
]

{ #category : 'bit manipulation' }
Integer >> highBitOfMagnitude [
	<primitive: 605>
]

{ #category : 'bit manipulation' }
Integer >> lowBit [
	^ (self bitAnd: self negated) highBit
]

{ #category : 'bit manipulation' }
Integer >> bitCount [
	| rest count |
	self < 0 ifTrue: [ ^ self error: 'a negative integer has endlessly many ones' ].
	self isLarge ifTrue: [ ^ (self printString: 2) occurrencesOf: $1 ].
	rest := self.
	count := 0.
	[ rest = 0 ] whileFalse: [
		rest := rest bitAnd: rest - 1.
		count := count + 1 ].
	^ count
]

{ #category : 'bit manipulation' }
Integer >> byteAt: index [
	^ self abs >> (index - 1 * 8) bitAnd: 255
]

{ #category : 'bit manipulation' }
Integer >> digitAt: index [
	^ self byteAt: index
]

{ #category : 'bit manipulation' }
Integer >> bytesCount [
	^ self highBitOfMagnitude + 7 // 8 max: 1
]

{ #category : 'bit manipulation' }
Integer >> digitLength [
	^ self bytesCount
]

{ #category : 'bit manipulation' }
Integer >> anyBitOfMagnitudeFrom: first to: last [
	^ last >= first and: [ self abs >> (first - 1) anyMask: 1 << (last - first + 1) - 1 ]
]

{ #category : 'mathematical functions' }
Integer >> gcd: anInteger [
	<primitive: 602>
	^ anInteger isFraction
		ifTrue: [ anInteger gcd: self ]
		ifFalse: [ self errorBitOperand: anInteger ]
]

{ #category : 'mathematical functions' }
Integer >> lcm: anInteger [
	^ (self = 0 or: [ anInteger = 0 ])
		ifTrue: [ 0 ]
		ifFalse: [ (self // (self gcd: anInteger) * anInteger) abs ]
]

{ #category : 'mathematical functions' }
Integer >> factorial [
	<primitive: 608>
	^ self < 0
		ifTrue: [ self error: 'Not valid for negative integers' ]
		ifFalse: [ self errorTooLarge ]
]

{ #category : 'mathematical functions' }
Integer >> take: count [
	"How many ways there are to choose so many of me."

	(count between: 0 and: self) ifFalse: [ ^ 0 ].
	^ (1 to: (count min: self - count)) inject: 1 into: [ :ways :i | ways * (self - i + 1) // i ]
]

{ #category : 'mathematical functions' }
Integer >> raisedToInteger: exponent [
	<primitive: 603>
	exponent < 0 ifTrue: [ ^ (self raisedToInteger: exponent negated) reciprocal ].
	^ self abs <= 1
		ifTrue: [ exponent even ifTrue: [ self abs ] ifFalse: [ self ] ]
		ifFalse: [ self errorTooLarge ]
]

{ #category : 'mathematical functions' }
Integer >> raisedTo: exponent modulo: modulus [
	<primitive: 609>
	^ ArithmeticError signal: 'this modular power does not exist, or its modulus is too long'
]

{ #category : 'mathematical functions' }
Integer >> reciprocalModulo: modulus [
	^ self raisedTo: -1 modulo: modulus
]

{ #category : 'mathematical functions' }
Integer >> sqrt [
	"Exact for a perfect square."

	| root |
	self < 0 ifTrue: [ ^ self asFloat sqrt ].
	root := self asFloat sqrt.
	root < 6.0e7 ifTrue: [
		^ root truncated squared = self ifTrue: [ root truncated ] ifFalse: [ root ] ].
	self sqrtFloor squared = self ifTrue: [ ^ self sqrtFloor ].
	^ root isFinite ifTrue: [ root ] ifFalse: [ self sqrtFloor asFloat ]
]

{ #category : 'mathematical functions' }
Integer >> sqrtFloor [
	^ self nthRootTruncated: 2
]

{ #category : 'mathematical functions' }
Integer >> nthRootTruncated: anInteger [
	<primitive: 606>
	^ DomainError signal: 'this root is not a real number' from: 0
]

{ #category : 'mathematical functions' }
Integer >> nthRootRounded: anInteger [
	^ ((self abs << anInteger nthRootTruncated: anInteger) + 1) // 2
		* (self nthRootTruncated: anInteger) sign
]

{ #category : 'mathematical functions' }
Integer >> nthRoot: anInteger [
	"Exact if it can be, and otherwise the nearest Float."

	| root |
	root := self nthRootTruncated: anInteger.
	(root raisedTo: anInteger) = self ifTrue: [ ^ root ].
	^ ((self << (64 * anInteger) nthRootTruncated: anInteger) * 2 + self sign / (1 << 65)) asFloat
]

{ #category : 'mathematical functions' }
Integer >> ln [
	^ self logarithmUsing: [ :each | each ln ]
]

{ #category : 'mathematical functions' }
Integer >> log [
	^ self logarithmUsing: [ :each | each log ]
]

{ #category : 'mathematical functions' }
Integer >> log2 [
	^ self logarithmUsing: [ :each | each log2 ]
]

{ #category : 'mathematical functions' }
Integer >> floorLog: base [
	self <= 0 ifTrue: [ ^ DomainError signal: 'a logarithm needs a positive number' from: 0 ].
	^ base isInteger
		ifTrue: [ (self numberOfDigitsInBase: base) - 1 ]
		ifFalse: [ super floorLog: base ]
]

{ #category : 'mathematical functions' }
Integer >> nextPrime [
	| candidate |
	candidate := self + 1.
	[ candidate isPrime ] whileFalse: [ candidate := candidate + 1 ].
	^ candidate
]

{ #category : 'mathematical functions' }
Integer >> numberOfCombinationsTaken: count [
	^ self take: count
]

{ #category : 'mathematical functions' }
Integer >> raisedToInteger: exponent modulo: modulus [
	^ self raisedTo: exponent modulo: modulus
]

{ #category : 'mathematical functions' }
Integer >> primeFactors [
	| factors rest divisor |
	factors := OrderedCollection new.
	rest := self.
	divisor := 2.
	[ divisor * divisor <= rest ] whileTrue: [
		rest \\ divisor = 0
			ifTrue: [ rest := rest // (factors add: divisor) ]
			ifFalse: [ divisor := divisor + 1 ] ].
	rest > 1 ifTrue: [ factors add: rest ].
	^ factors asArray
]

{ #category : 'mathematical functions' }
Integer >> slowFactorial [
	self < 0 ifTrue: [ ^ self factorial ].
	^ (1 to: self) product
]

{ #category : 'truncation and round off' }
Integer >> truncated [
	^ self
]

{ #category : 'truncation and round off' }
Integer >> floor [
	^ self
]

{ #category : 'truncation and round off' }
Integer >> ceiling [
	^ self
]

{ #category : 'truncation and round off' }
Integer >> rounded [
	^ self
]

{ #category : 'truncation and round off' }
Integer >> normalize [
	^ self
]

{ #category : 'truncation and round off' }
Integer >> round: places [
	^ places >= 0 ifTrue: [ self ] ifFalse: [ super round: places ]
]

{ #category : 'truncation and round off' }
Integer >> asLargerPowerOfTwo [
	self <= 0 ifTrue: [
		^ DomainError signal: 'only a positive integer has a nearby power of two' from: 1 ].
	^ 1 << (self - 1) highBit
]

{ #category : 'truncation and round off' }
Integer >> asSmallerPowerOfTwo [
	^ self = self asLargerPowerOfTwo ifTrue: [ self ] ifFalse: [ self asLargerPowerOfTwo // 2 ]
]

{ #category : 'truncation and round off' }
Integer >> asPowerOfTwo [
	^ self asSmallerPowerOfTwo
]

{ #category : 'truncation and round off' }
Integer >> alignedTo: anInteger [
	^ self + anInteger - 1 // anInteger * anInteger
]

{ #category : 'accessing' }
Integer >> numerator [
	^ self
]

{ #category : 'accessing' }
Integer >> denominator [
	^ 1
]

{ #category : 'accessing' }
Integer >> numberOfDigits [
	^ self numberOfDigitsInBase: 10
]

{ #category : 'accessing' }
Integer >> numberOfDigitsInBase: base [
	^ base <= 36
		ifTrue: [ (self abs printString: base) size ]
		ifFalse: [
			self abs < base
				ifTrue: [ 1 ]
				ifFalse: [ ((self quo: base) numberOfDigitsInBase: base) + 1 ] ]
]

{ #category : 'accessing' }
Integer >> decimalDigitLength [
	^ self numberOfDigits
]

{ #category : 'accessing' }
Integer >> decimalDigitAt: index [
	^ self digitAt: index base: 10
]

{ #category : 'accessing' }
Integer >> digitAt: index base: base [
	^ self abs // (base raisedTo: index - 1) \\ base
]

{ #category : 'accessing' }
Integer >> digitSum [
	^ self crossSumBase: 10
]

{ #category : 'accessing' }
Integer >> crossSumBase: base [
	self assert: base > 1.
	^ (1 to: (self numberOfDigitsInBase: base)) sum: [ :i | self digitAt: i base: base ]
]

{ #category : 'testing' }
Integer >> isInteger [
	^ true
]

{ #category : 'testing' }
Integer >> isLarge [
	^ true
]

{ #category : 'testing' }
Integer >> isLiteral [
	^ true
]

{ #category : 'testing' }
Integer >> even [
	^ (self bitAnd: 1) = 0
]

{ #category : 'testing' }
Integer >> odd [
	^ (self bitAnd: 1) = 1
]

{ #category : 'testing' }
Integer >> isPowerOfTwo [
	^ self > 0 and: [ (self bitAnd: self - 1) = 0 ]
]

{ #category : 'testing' }
Integer >> isPrime [
	<primitive: 610>
]

{ #category : 'testing' }
Integer >> isProbablyPrime [
	^ self isPrime
]

{ #category : 'enumerating' }
Integer >> timesRepeat: aBlock [
	1 to: self do: [ :i | aBlock value ]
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
Integer >> asFraction [
	^ self
]

{ #category : 'converting' }
Integer >> asTrueFraction [
	^ self
]

{ #category : 'converting' }
Integer >> asExactFraction [
	^ self
]

{ #category : 'converting' }
Integer >> asScaledDecimal [
	^ self asScaledDecimal: 0
]

{ #category : 'converting' }
Integer >> asCharacter [
	<primitive: 170>
	^ self error: self printString , ' is not a code point'
]

{ #category : 'converting' }
Integer >> asByteArray [
	^ self asByteArrayOfSize: self bytesCount
]

{ #category : 'converting' }
Integer >> asByteArrayOfSize: size [
	size < self bytesCount ifTrue: [
		^ self error: 'this integer needs more than ' , size printString , ' bytes' ].
	^ (size to: 1 by: -1) collect: [ :i | self byteAt: i ] as: ByteArray
]

{ #category : 'converting' }
Integer >> asHexDigit [
	^ Character digitValue: self
]

{ #category : 'converting' }
Integer >> adaptToFraction: aFraction andSend: selector [
	^ aFraction perform: selector with: (Fraction numerator: self denominator: 1)
]

{ #category : 'converting' }
Integer >> asCharacterDigit [
	^ Character digitValue: self
]

{ #category : 'printing' }
Integer >> printString [
	^ self printString: 10
]

{ #category : 'printing' }
Integer >> printString: base [
	<primitive: 604>
	^ self error: 'a base lies between 2 and 36, and ' , base printString , ' does not'
]

{ #category : 'printing' }
Integer >> printStringBase: base [
	^ self printString: base
]

{ #category : 'printing' }
Integer >> printOn: aStream [
	aStream nextPutAll: (self printString: 10)
]

{ #category : 'printing' }
Integer >> printOn: aStream base: base [
	aStream nextPutAll: (self printString: base)
]

{ #category : 'printing' }
Integer >> printOn: aStream base: base nDigits: count [
	aStream nextPutAll: (self printPaddedWith: $0 to: count base: base)
]

{ #category : 'printing' }
Integer >> printOn: aStream base: base length: length padded: withZeroes [
	aStream nextPutAll: (self printStringBase: base length: length padded: withZeroes)
]

{ #category : 'printing' }
Integer >> printStringBase: base length: length padded: withZeroes [
	^ self
		printPaddedWith: (withZeroes ifTrue: [ $0 ] ifFalse: [ Character space ])
		to: length
		base: base
]

{ #category : 'printing' }
Integer >> printStringLength: length [
	^ self printStringLength: length padded: false
]

{ #category : 'printing' }
Integer >> printStringLength: length padded: withZeroes [
	^ self printStringBase: 10 length: length padded: withZeroes
]

{ #category : 'printing' }
Integer >> printStringPadded: length [
	^ self printPaddedWith: $0 to: length
]

{ #category : 'printing' }
Integer >> printString: base nDigits: count [
	^ self printPaddedWith: $0 to: count base: base
]

{ #category : 'printing' }
Integer >> printPaddedWith: aCharacter to: length [
	^ self printPaddedWith: aCharacter to: length base: 10
]

{ #category : 'printing' }
Integer >> printPaddedWith: aCharacter to: length base: base [
	(self < 0 and: [ aCharacter = $0 ]) ifTrue: [
		^ '-' , (self negated printPaddedWith: $0 to: length - 1 base: base) ].
	^ (self printString: base) padLeftTo: length with: aCharacter
]

{ #category : 'printing' }
Integer >> printStringHex [
	^ self printString: 16
]

{ #category : 'printing' }
Integer >> printStringRadix: base [
	^ self storeStringBase: base
]

{ #category : 'printing' }
Integer >> radix: base [
	^ self printString: base
]

{ #category : 'printing' }
Integer >> hex [
	^ self storeStringBase: 16
]

{ #category : 'printing' }
Integer >> storeStringHex [
	^ self storeStringBase: 16
]

{ #category : 'printing' }
Integer >> storeOn: aStream base: base [
	self printOn: aStream base: base showRadix: base ~= 10
]

{ #category : 'printing' }
Integer >> asTwoCharacterString [
	^ self printPaddedWith: $0 to: 2
]

{ #category : 'printing' }
Integer >> asStringWithCommas [
	^ String streamContents: [ :stream |
		self printSeparatedBy: $, every: 3 signed: false base: 10 on: stream ]
]

{ #category : 'printing' }
Integer >> asStringWithCommasSigned [
	^ String streamContents: [ :stream |
		self printSeparatedBy: $, every: 3 signed: true base: 10 on: stream ]
]

{ #category : 'printing' }
Integer >> printSeparatedBy: separator every: count signed: showsPlus base: base on: aStream [
	| digits |
	digits := self abs printString: base.
	self < 0
		ifTrue: [ aStream nextPut: $- ]
		ifFalse: [ showsPlus ifTrue: [ aStream nextPut: $+ ] ].
	digits withIndexDo: [ :each :i |
		aStream nextPut: each.
		(i < digits size and: [ digits size - i \\ count = 0 ]) ifTrue: [
			aStream nextPut: separator ] ]
]

{ #category : 'printing' }
Integer >> printStringRoman [
	| rest |
	rest := self abs.
	^ String streamContents: [ :stream |
		self < 0 ifTrue: [ stream nextPut: $- ].
		#(1000 'M' 900 'CM' 500 'D' 400 'CD' 100 'C' 90 'XC' 50 'L' 40 'XL' 10 'X' 9 'IX' 5 'V' 4
			'IV' 1 'I')
			pairsDo: [ :worth :letters |
				rest // worth timesRepeat: [ stream nextPutAll: letters ].
				rest := rest \\ worth ] ]
]

{ #category : 'printing' }
Integer >> asWords [
	| scales scale |
	self < 0 ifTrue: [ ^ 'negative ' , self negated asWords ].
	self < 20 ifTrue: [
		^ #('zero' 'one' 'two' 'three' 'four' 'five' 'six' 'seven' 'eight' 'nine' 'ten' 'eleven'
			'twelve' 'thirteen' 'fourteen' 'fifteen' 'sixteen' 'seventeen' 'eighteen' 'nineteen')
			at: self + 1 ].
	self < 100 ifTrue: [
		^ (#('twenty' 'thirty' 'forty' 'fifty' 'sixty' 'seventy' 'eighty' 'ninety')
			at: self // 10 - 1) , (self \\ 10 wordsAfter: '-') ].
	self < 1000 ifTrue: [ ^ (self // 100) asWords , ' hundred' , (self \\ 100 wordsAfter: ' ') ].
	scales := #('thousand' 'million' 'billion' 'trillion' 'quadrillion' 'quintillion'
		'sextillion' 'septillion' 'octillion' 'nonillion' 'decillion').
	scale := (self floorLog: 1000) min: scales size.
	^ (self // (1000 ** scale)) asWords , ' ' , (scales at: scale)
		, (self \\ (1000 ** scale) wordsAfter: ', ')
]

{ #category : 'printing' }
Integer >> hexString [
	^ self hex
]

{ #category : 'printing' }
Integer >> bitStringLength [
	^ self isLarge ifTrue: [ self bytesCount * 8 ] ifFalse: [ 61 ]
]

{ #category : 'printing' }
Integer >> bitString [
	^ (self bitAnd: 1 << self bitStringLength - 1)
		printPaddedWith: $0
		to: self bitStringLength
		base: 2
]

{ #category : 'printing' }
Integer >> printOn: aStream base: base showRadix: showsRadix [
	self < 0 ifTrue: [ aStream nextPut: $- ].
	showsRadix ifTrue: [ aStream print: base; nextPut: $r ].
	self abs printOn: aStream base: base
]

{ #category : 'printing' }
Integer >> storeStringBase: base length: length padded: withZeroes [
	| text prefix |
	text := self storeStringBase: base.
	withZeroes ifFalse: [ ^ text padLeftTo: length ].
	prefix := text allButLast: (self numberOfDigitsInBase: base).
	^ prefix , (self abs printPaddedWith: $0 to: length - prefix size base: base)
]

{ #category : 'printing' }
Integer >> printSeparatedBy: separator every: count signed: showsPlus on: aStream [
	self printSeparatedBy: separator every: count signed: showsPlus base: 10 on: aStream
]

{ #category : 'printing' }
Integer >> humanReadableSISizeString [
	| scale |
	self < 1000 ifTrue: [ ^ self printString , ' B' ].
	scale := (self floorLog: 1000) min: 6.
	^ (self / (1000 ** scale) printShowingDecimalPlaces: 2) , ' '
		, (#('kB' 'MB' 'GB' 'TB' 'PB' 'EB') at: scale)
]

{ #category : 'printing' }
Integer >> printWithCommasOn: aStream [
	aStream nextPutAll: self asStringWithCommas
]

{ #category : 'printing' }
Integer >> humanReadableByteSizeString [
	^ self humanReadableSISizeString
]

{ #category : 'random numbers' }
Integer >> atRandom [
	^ self atRandom: Random shared
]

{ #category : 'random numbers' }
Integer >> atRandom: aRandom [
	^ self = 0 ifTrue: [ 0 ] ifFalse: [ (aRandom nextInteger: self abs) * self sign ]
]

{ #category : 'private' }
Integer >> wordsAfter: separator [
	^ self = 0 ifTrue: [ '' ] ifFalse: [ separator , self asWords ]
]

{ #category : 'private' }
Integer >> retry: selector with: aNumber [
	^ aNumber isInteger
		ifTrue: [ self errorTooLarge ]
		ifFalse: [ aNumber adaptToInteger: self andSend: selector ]
]

{ #category : 'private' }
Integer >> retryDivision: selector by: aNumber [
	aNumber = 0 ifTrue: [ ^ ZeroDivide signalWithDividend: self ].
	^ self retry: selector with: aNumber
]

{ #category : 'private' }
Integer >> floatDividedBy: aPositiveInteger [
	"The Float nearest to the exact quotient."

	<primitive: 607>
	^ self primitiveFailed
]

{ #category : 'private' }
Integer >> logarithmUsing: aBlock [
	"I may be too large for a Float, but my logarithm is not."

	| excess |
	excess := self highBitOfMagnitude - 1000.
	excess <= 0 ifTrue: [ ^ aBlock value: self asFloat ].
	^ (aBlock value: (self >> excess) asFloat) + (excess * (aBlock value: 2.0))
]

{ #category : 'private' }
Integer >> errorTooLarge [
	^ ArithmeticError signal: 'the result would have more than 2^30 bits'
]

{ #category : 'private' }
Integer >> errorBitOperand: anObject [
	^ anObject isInteger
		ifTrue: [ self errorTooLarge ]
		ifFalse: [ self error: 'this operation needs an integer, not ' , anObject printString ]
]
