Extension { #name : 'Collection' }

{ #category : '*Notation' }
Collection class >> fromSton: aReader [
	^ self withAll: aReader parseList
]

{ #category : '*Notation' }
Collection >> stonOn: aWriter [
	aWriter writeCollection: self
]
