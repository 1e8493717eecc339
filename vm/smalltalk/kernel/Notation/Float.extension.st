Extension { #name : 'Float' }

{ #category : '*Notation' }
Float class >> stonName [
	^ #Float
]

{ #category : '*Notation' }
Float class >> fromSton: aReader [
	| name |
	name := aReader parseListSingleton.
	^ (#(nan infinity negativeInfinity) includes: name)
		ifTrue: [ Float perform: name asSymbol ]
		ifFalse: [ aReader error: name printString , ' is not a Float' ]
]

{ #category : '*Notation' }
Float >> stonOn: aWriter [
	aWriter writeFloat: self
]
