Extension { #name : 'Integer' }

{ #category : '*Notation' }
Integer >> stonOn: aWriter [
	aWriter writeInteger: self
]
