"
A fixed number of slots for any objects.
"
Class {
	#name : 'Array',
	#superclass : 'ArrayedCollection',
	#type : 'variable',
	#package : 'Collections'
}

{ #category : 'instance creation' }
Array class >> new: size [
	<primitive: 71>
	^ self basicNew: size
]

{ #category : 'converting' }
Array >> asArray [
	^ self class == Array ifTrue: [ self ] ifFalse: [ super asArray ]
]

{ #category : 'testing' }
Array >> isArray [
	^ true
]

{ #category : 'testing' }
Array >> isLiteral [
	^ self class == Array and: [ self allSatisfy: [ :each | each isLiteral ] ]
]

{ #category : 'testing' }
Array >> isSelfEvaluating [
	^ self class == Array and: [ self allSatisfy: [ :each | each isSelfEvaluating ] ]
]

{ #category : 'sorting' }
Array >> sort: aBlock [
	self sortFrom: 1 to: self size by: aBlock
]

{ #category : 'sorting' }
Array >> mergeSortFrom: first to: last by: aBlock [
	self sortFrom: first to: last by: aBlock
]

{ #category : 'printing' }
Array >> printOn: aStream [
	self isLiteral ifTrue: [ ^ self printAsLiteralFormOn: aStream ].
	self isSelfEvaluating ifTrue: [ ^ self printAsSelfEvaluatingFormOn: aStream ].
	super printOn: aStream
]

{ #category : 'printing' }
Array >> printAsLiteralFormOn: aStream [
	aStream nextPut: $#.
	self printElementsOn: aStream
]

{ #category : 'printing' }
Array >> printAsSelfEvaluatingFormOn: aStream [
	aStream nextPut: ${.
	self printOn: aStream delimiter: '. '.
	aStream nextPut: $}
]

{ #category : 'reflection' }
Array >> elementsExchangeIdentityWith: anArray [
	self with: anArray do: [ :a :b | a become: b ]
]

{ #category : 'reflection' }
Array >> elementsForwardIdentityTo: anArray [
	self with: anArray do: [ :a :b | a becomeForward: b ]
]

{ #category : 'arithmetic' }
Array >> +* anArray2D [
	^ ((Array2D row: self) +* anArray2D) asArray
]

{ #category : 'private' }
Array >> sortFrom: first to: last by: aBlock [
	"A merge sort. It works on a copy, so an error in the block loses no element."

	| sorted |
	last <= first ifTrue: [ ^ self ].
	sorted := (Array new: last - first + 1)
		replaceFrom: 1
		to: last - first + 1
		with: self
		startingAt: first.
	sorted
		mergeSortFrom: 1
		to: sorted size
		using: sorted shallowCopy
		by: (aBlock ifNil: [ [ :a :b | a <= b ] ]).
	self replaceFrom: first to: last with: sorted startingAt: 1
]

{ #category : 'private' }
Array >> mergeSortFrom: first to: last using: twin by: aBlock [
	"The twin holds the same elements in this range. The two swap roles at each level."

	| middle |
	first = last ifTrue: [ ^ self ].
	middle := first + last >> 1.
	last - first > 1 ifTrue: [
		twin mergeSortFrom: first to: middle using: self by: aBlock.
		twin mergeSortFrom: middle + 1 to: last using: self by: aBlock ].
	self merge: twin from: first through: middle to: last by: aBlock
]

{ #category : 'private' }
Array >> merge: source from: first through: middle to: last by: aBlock [
	| left right a b next |
	left := next := first.
	right := middle + 1.
	a := source at: left.
	b := source at: right.
	[
		(aBlock value: a value: b)
			ifTrue: [
				self at: next put: a.
				(left := left + 1) > middle ifTrue: [
					right to: last do: [ :i | self at: i put: (source at: i) ].
					^ self ].
				a := source at: left ]
			ifFalse: [
				self at: next put: b.
				(right := right + 1) > last ifTrue: [
					left to: middle do: [ :i | self at: i + last - middle put: (source at: i) ].
					^ self ].
				b := source at: right ].
		next := next + 1 ] repeat
]
