Extension { #name : 'Metaclass' }

{ #category : '*Notation' }
Metaclass class >> fromSton: aReader [
	^ (Smalltalk at: aReader parseListSingleton) class
]

{ #category : '*Notation' }
Metaclass >> stonOn: aWriter [
	aWriter writeObject: self listSingleton: self instanceSide name
]
