Extension { #name : 'String' }

{ #category : '*Notation' }
String >> stonOn: aWriter [
	aWriter writeString: self
]
