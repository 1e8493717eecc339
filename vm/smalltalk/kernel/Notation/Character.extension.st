Extension { #name : 'Character' }

{ #category : '*Notation' }
Character class >> fromSton: aReader [
	^ aReader parseListSingleton first
]

{ #category : '*Notation' }
Character >> stonOn: aWriter [
	aWriter writeObject: self listSingleton: self asString
]
