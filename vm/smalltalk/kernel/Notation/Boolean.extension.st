Extension { #name : 'Boolean' }

{ #category : '*Notation' }
Boolean >> stonOn: aWriter [
	aWriter writeBoolean: self
]
