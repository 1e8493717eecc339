Extension { #name : 'ByteArray' }

{ #category : '*Notation' }
ByteArray class >> fromSton: aReader [
	^ self readHexFrom: aReader parseListSingleton
]

{ #category : '*Notation' }
ByteArray >> stonOn: aWriter [
	aWriter writeObject: self listSingleton: self hex
]
