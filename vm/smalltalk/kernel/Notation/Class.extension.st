Extension { #name : 'Class' }

{ #category : '*Notation' }
Class class >> fromSton: aReader [
	^ Smalltalk at: aReader parseListSingleton
]

{ #category : '*Notation' }
Class >> stonOn: aWriter [
	aWriter writeObject: self named: #Class do: [ aWriter encodeList: { self name } ]
]
