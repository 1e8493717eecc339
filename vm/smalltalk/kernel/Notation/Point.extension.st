Extension { #name : 'Point' }

{ #category : '*Notation' }
Point class >> fromSton: aReader [
	^ aReader parseList bind: [ :x :y | self x: x y: y ]
]

{ #category : '*Notation' }
Point >> stonOn: aWriter [
	aWriter writeObject: self streamShortList: [ :list | list add: x; add: y ]
]
