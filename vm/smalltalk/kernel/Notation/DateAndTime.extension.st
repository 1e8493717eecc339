Extension { #name : 'DateAndTime' }

{ #category : '*Notation' }
DateAndTime class >> fromSton: aReader [
	^ self fromString: aReader parseListSingleton
]

{ #category : '*Notation' }
DateAndTime >> stonOn: aWriter [
	aWriter writeObject: self listSingleton: self printString
]
