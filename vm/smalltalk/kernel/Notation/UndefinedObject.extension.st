Extension { #name : 'UndefinedObject' }

{ #category : '*Notation' }
UndefinedObject >> stonOn: aWriter [
	aWriter writeNull
]
