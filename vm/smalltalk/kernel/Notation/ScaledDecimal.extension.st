Extension { #name : 'ScaledDecimal' }

{ #category : '*Notation' }
ScaledDecimal >> stonOn: aWriter [
	aWriter writeScaledDecimal: self
]
