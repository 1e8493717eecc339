Extension { #name : 'Interval' }

{ #category : '*Notation' }
Interval class >> fromSton: aReader [
	^ self basicNew fromSton: aReader; yourself
]

{ #category : '*Notation' }
Interval >> stonOn: aWriter [
	aWriter writeObject: self
]
