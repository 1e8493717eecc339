Extension { #name : 'Symbol' }

{ #category : '*Notation' }
Symbol >> stonOn: aWriter [
	aWriter writeSymbol: self
]
