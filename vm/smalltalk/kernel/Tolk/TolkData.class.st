"
Up to 1023 bits and four references to cells. I never change. My bits are one integer, whose
highest bit comes first.
"
Class {
	#name : 'TolkData',
	#superclass : 'Object',
	#instVars : [ 'bits', 'length', 'references' ],
	#package : 'Tolk'
}

{ #category : 'instance creation' }
TolkData class >> bits: anInteger length: count references: anArray [
	^ self new setBits: anInteger length: count references: anArray
]

{ #category : 'printing' }
TolkData >> tolkPrintOn: aStream [
	"In hexadecimal. An incomplete last digit is filled up with a one and zeros, and marked by _."

	| padding digits |
	padding := length negated \\ 4.
	digits := ((1 << length) + bits << padding + (1 << padding >> 1)) printStringHex.
	aStream nextPutAll: self prefix; nextPut: ${; nextPutAll: digits allButFirst.
	padding > 0 ifTrue: [ aStream nextPut: $_ ].
	references do: [ :each |
		aStream space.
		each tolkPrintOn: aStream ].
	aStream nextPut: $}
]

{ #category : 'private' }
TolkData >> bits [
	^ bits
]

{ #category : 'private' }
TolkData >> length [
	^ length
]

{ #category : 'private' }
TolkData >> references [
	^ references
]

{ #category : 'private' }
TolkData >> depth [
	^ references inject: 0 into: [ :deepest :each | deepest max: each cellDepth + 1 ]
]

{ #category : 'private' }
TolkData >> setBits: anInteger length: count references: anArray [
	bits := anInteger.
	length := count.
	references := anArray
]
