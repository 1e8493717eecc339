"
Sorting with blocks: records by one key and by two, numbers, and words.
"
Class {
	#name : 'Ranking',
	#superclass : 'EverydayProgram',
	#instVars : [ 'sales' ],
	#package : 'Everyday'
}

{ #category : 'initialization' }
Ranking >> initialize [
	super initialize.
	sales := (1 to: 10000) collect: [ :i | Sale new fillFrom: self ]
]

{ #category : 'running' }
Ranking >> expected [
	^ 761824365
]

{ #category : 'running' }
Ranking >> run [
	| byTotal byProduct prices words |
	byTotal := sales sorted: [ :a :b | a total >= b total ].
	byProduct := sales sorted: [ :a :b |
		a product = b product ifTrue: [ a price <= b price ] ifFalse: [ a product < b product ] ].
	prices := (sales collect: [ :each | each price ]) sort.
	words := (sales collect: [ :each | each product ]) asSortedCollection: [ :a :b |
		a size <= b size ].
	^ self
		digest: (byTotal collect: [ :each | each price ])
			, (byProduct collect: [ :each | each quantity ]) , prices
			, (words collect: [ :each | each first asInteger ])
]
