Extension { #name : 'Fraction' }

{ #category : '*Notation' }
Fraction >> stonOn: aWriter [
	aWriter writeFraction: self
]
