"
A whole program: it parses a formula into a tree, differentiates it, and evaluates the derivative
for many values of x.
"
Class {
	#name : 'Calculator',
	#superclass : 'Object',
	#package : 'Workloads'
}

{ #category : 'benchmarks' }
Calculator >> benchDerivative [
	[ self sumOfSlopesOf: '(x * x - 3 * x + 7) * (2 * x + 1) - x * (x + 4) * (x - 5) + 12' ]
		benchFor: 200 milliSeconds
		expecting: 977750
]

{ #category : 'private' }
Calculator >> sumOfSlopesOf: source [
	| slope |
	slope := (CalculatorParser new parse: source) derivative.
	^ (1 to: 100) inject: 0 into: [ :sum :x | sum + (slope valueAt: x) ]
]

"
A recursive-descent parser for sums, differences and products of whole numbers and x.
"
Class {
	#name : 'CalculatorParser',
	#superclass : 'Object',
	#instVars : [ 'stream' ],
	#package : 'Workloads'
}

{ #category : 'parsing' }
CalculatorParser >> parse: source [
	stream := (source reject: [ :each | each isSeparator ]) readStream.
	^ self parseSum
]

{ #category : 'parsing' }
CalculatorParser >> parseSum [
	| sum |
	sum := self parseProduct.
	[
		(stream peekFor: $+)
			ifTrue: [ sum := sum + self parseProduct ]
			ifFalse: [
				(stream peekFor: $-) ifFalse: [ ^ sum ].
				sum := sum + ((CalculatorConstant of: -1) * self parseProduct) ] ] repeat
]

{ #category : 'parsing' }
CalculatorParser >> parseProduct [
	| product |
	product := self parseFactor.
	[ stream peekFor: $* ] whileTrue: [ product := product * self parseFactor ].
	^ product
]

{ #category : 'parsing' }
CalculatorParser >> parseFactor [
	| inner |
	(stream peekFor: $x) ifTrue: [ ^ CalculatorVariable new ].
	(stream peekFor: $() ifFalse: [ ^ self parseNumber ].
	inner := self parseSum.
	(stream peekFor: $)) ifFalse: [ self error: 'a parenthesis is never closed' ].
	^ inner
]

{ #category : 'parsing' }
CalculatorParser >> parseNumber [
	| number |
	number := 0.
	[ stream atEnd not and: [ stream peek isDigit ] ]
		whileTrue: [ number := number * 10 + stream next digitValue ].
	^ CalculatorConstant of: number
]

"
A function of x. Subclasses answer valueAt: and derivative.
"
Class {
	#name : 'CalculatorFormula',
	#superclass : 'Object',
	#package : 'Workloads'
}

{ #category : 'combining' }
CalculatorFormula >> + aFormula [
	^ CalculatorSum new left: self right: aFormula
]

{ #category : 'combining' }
CalculatorFormula >> * aFormula [
	^ CalculatorProduct new left: self right: aFormula
]

"
A whole number.
"
Class {
	#name : 'CalculatorConstant',
	#superclass : 'CalculatorFormula',
	#instVars : [ 'number' ],
	#package : 'Workloads'
}

{ #category : 'instance creation' }
CalculatorConstant class >> of: aNumber [
	^ self new number: aNumber
]

{ #category : 'initialization' }
CalculatorConstant >> number: aNumber [
	number := aNumber
]

{ #category : 'evaluating' }
CalculatorConstant >> valueAt: x [
	^ number
]

{ #category : 'evaluating' }
CalculatorConstant >> derivative [
	^ CalculatorConstant of: 0
]

"
x itself.
"
Class {
	#name : 'CalculatorVariable',
	#superclass : 'CalculatorFormula',
	#package : 'Workloads'
}

{ #category : 'evaluating' }
CalculatorVariable >> valueAt: x [
	^ x
]

{ #category : 'evaluating' }
CalculatorVariable >> derivative [
	^ CalculatorConstant of: 1
]

"
A formula made of two others.
"
Class {
	#name : 'CalculatorOperation',
	#superclass : 'CalculatorFormula',
	#instVars : [ 'left', 'right' ],
	#package : 'Workloads'
}

{ #category : 'initialization' }
CalculatorOperation >> left: aFormula right: anotherFormula [
	left := aFormula.
	right := anotherFormula
]

"
left + right
"
Class {
	#name : 'CalculatorSum',
	#superclass : 'CalculatorOperation',
	#package : 'Workloads'
}

{ #category : 'evaluating' }
CalculatorSum >> valueAt: x [
	^ (left valueAt: x) + (right valueAt: x)
]

{ #category : 'evaluating' }
CalculatorSum >> derivative [
	^ left derivative + right derivative
]

"
left * right
"
Class {
	#name : 'CalculatorProduct',
	#superclass : 'CalculatorOperation',
	#package : 'Workloads'
}

{ #category : 'evaluating' }
CalculatorProduct >> valueAt: x [
	^ (left valueAt: x) * (right valueAt: x)
]

{ #category : 'evaluating' }
CalculatorProduct >> derivative [
	^ left derivative * right + (left * right derivative)
]
