Extension { #name : 'Date' }

{ #category : '*Notation' }
Date class >> fromSton: aReader [
	| text |
	text := aReader parseListSingleton.
	^ (DateAndTime fromString:
		(text copyWithRegex: '(?=Z|[-+]\d\d:\d\d)' matchesReplacedWith: 'T00')) asDate
]

{ #category : '*Notation' }
Date >> stonOn: aWriter [
	aWriter
		writeObject: self
		listSingleton: self yyyymmdd , (self offset isZero ifTrue: [
			'Z' ] ifFalse: [ start printString last: 6 ])
]
