Extension { #name : 'Time' }

{ #category : '*Notation' }
Time class >> fromSton: aReader [
	^ self fromString: aReader parseListSingleton
]

{ #category : '*Notation' }
Time >> stonOn: aWriter [
	aWriter writeObject: self listSingleton: self print24
]
