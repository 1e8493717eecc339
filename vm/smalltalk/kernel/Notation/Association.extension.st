Extension { #name : 'Association' }

{ #category : '*Notation' }
Association >> stonOn: aWriter [
	aWriter writeAssociation: self
]
