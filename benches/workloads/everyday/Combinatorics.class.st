"
Sums, products, quotients and digits of LargeIntegers.
"
Class {
	#name : 'Combinatorics',
	#superclass : 'EverydayProgram',
	#package : 'Everyday'
}

{ #category : 'running' }
Combinatorics >> expected [
	^ 969591305
]

{ #category : 'running' }
Combinatorics >> run [
	^ self digest: ({
		(1 to: 3000) inject: 1 into: [ :product :each | product * each ].
		self catalan: 3000.
		self bell: 250.
		self rootOfTwoWithDigits: 2000.
		self power: 7 to: (10 raisedTo: 300) modulo: (2 raisedTo: 607) - 1 } collect: [ :each |
		each printString inject: 0 into: [ :sum :digit | sum + digit digitValue ] ])
]

{ #category : 'private' }
Combinatorics >> catalan: n [
	^ (0 to: n - 1) inject: 1 into: [ :last :k | last * (4 * k + 2) // (k + 2) ]
]

{ #category : 'private' }
Combinatorics >> bell: n [
	| row |
	row := OrderedCollection with: 1.
	n timesRepeat: [
		| next |
		next := OrderedCollection with: row last.
		row do: [ :each | next add: next last + each ].
		row := next ].
	^ row first
]

{ #category : 'private' }
Combinatorics >> rootOfTwoWithDigits: count [
	| square guess better |
	square := 2 * (100 raisedTo: count).
	guess := 2 * (10 raisedTo: count).
	[ (better := guess + (square // guess) // 2) < guess ] whileTrue: [ guess := better ].
	^ guess
]

{ #category : 'private' }
Combinatorics >> power: base to: exponent modulo: modulus [
	| half |
	exponent = 0 ifTrue: [ ^ 1 ].
	half := self power: base to: exponent // 2 modulo: modulus.
	^ half * half * (exponent odd ifTrue: [ base ] ifFalse: [ 1 ]) \\ modulus
]
