Extension { #name : 'Dictionary' }

{ #category : '*Notation' }
Dictionary class >> fromSton: aReader [
	| dictionary |
	dictionary := self new.
	aReader parseMapDo: [ :key :value | dictionary at: key put: value ].
	^ dictionary
]

{ #category : '*Notation' }
Dictionary >> stonOn: aWriter [
	aWriter writeDictionary: self
]
