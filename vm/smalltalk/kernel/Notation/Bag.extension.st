Extension { #name : 'Bag' }

{ #category : '*Notation' }
Bag class >> fromSton: aReader [
	| bag |
	bag := self new.
	aReader parseMapDo: [ :each :count | bag add: each withOccurrences: count ].
	^ bag
]

{ #category : '*Notation' }
Bag >> stonOn: aWriter [
	aWriter writeObject: self do: [ aWriter encodeMap: contents ]
]
