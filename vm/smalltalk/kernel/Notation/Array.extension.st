Extension { #name : 'Array' }

{ #category : '*Notation' }
Array >> stonOn: aWriter [
	self class == Array ifTrue: [ aWriter writeList: self ] ifFalse: [ super stonOn: aWriter ]
]
