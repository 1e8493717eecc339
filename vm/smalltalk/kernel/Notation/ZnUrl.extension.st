Extension { #name : 'ZnUrl' }

{ #category : '*Notation' }
ZnUrl class >> stonName [
	^ #URL
]

{ #category : '*Notation' }
ZnUrl class >> fromSton: aReader [
	^ self fromString: aReader parseListSingleton
]

{ #category : '*Notation' }
ZnUrl >> stonOn: aWriter [
	aWriter writeObject: self listSingleton: self printString
]
