"
Counts the distinct cells of a tree, with their bits and references.
"
Class {
	#name : 'TolkCensus',
	#superclass : 'Object',
	#instVars : [ 'numbers', 'numbersByContents', 'bitCount', 'referenceCount' ],
	#package : 'Tolk'
}

{ #category : 'initialization' }
TolkCensus >> initialize [
	numbers := IdentityDictionary new.
	numbersByContents := Dictionary new.
	bitCount := 0.
	referenceCount := 0
]

{ #category : 'counting' }
TolkCensus >> add: aCell [
	"Answer a number that equal cells share."

	^ numbers at: aCell ifAbsentPut: [
		| contents |
		contents := { aCell bits. aCell length } , (aCell references collect: [ :each |
			self add: each ]).
		numbersByContents at: contents ifAbsentPut: [
			self addContentsOf: aCell.
			numbersByContents size ] ]
]

{ #category : 'counting' }
TolkCensus >> addContentsOf: data [
	data references do: [ :each | self add: each ].
	bitCount := bitCount + data length.
	referenceCount := referenceCount + data references size
]

{ #category : 'counting' }
TolkCensus >> sizesUpTo: limit [
	"A tuple of the cells, bits and references, and whether the cells are within the limit."

	(limit tolkLess: 0) ifTrue: [ TolkException outOfRange ].
	numbersByContents size > limit ifTrue: [ ^ Array tolkTupleOf: #(nil nil nil 0) ].
	^ Array tolkTupleOf: { numbersByContents size. bitCount. referenceCount. -1 }
]
