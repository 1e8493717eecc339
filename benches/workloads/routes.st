"
A whole program: Dijkstra's shortest paths across a grid of 24 by 24 towns, with a binary heap.
"
Class {
	#name : 'Routes',
	#superclass : 'Object',
	#package : 'Workloads'
}

{ #category : 'benchmarks' }
Routes >> benchShortest [
	| towns |
	towns := self gridOfSide: 24.
	[ self distanceAcross: towns ] benchFor: 200 milliSeconds expecting: 186
]

{ #category : 'private' }
Routes >> gridOfSide: side [
	| towns |
	towns := (1 to: side * side) collect: [ :each | RoutesTown new ].
	towns doWithIndex: [ :town :index |
		index \\ side = 0 ifFalse: [ town connectTo: (towns at: index + 1) length: index * 7 \\ 11 + 1 ].
		index + side > towns size ifFalse: [
			town connectTo: (towns at: index + side) length: index * 5 \\ 13 + 1 ] ].
	^ towns
]

{ #category : 'private' }
Routes >> distanceAcross: towns [
	| queue |
	towns do: [ :town | town distance: nil ].
	queue := RoutesQueue new.
	queue add: 0 -> towns first.
	[ queue isEmpty ] whileFalse: [
		| entry |
		entry := queue removeNearest.
		entry value reachAt: entry key queueingIn: queue ].
	^ towns last distance
]

"
Each road is an Association from its length to the town at its other end.
"
Class {
	#name : 'RoutesTown',
	#superclass : 'Object',
	#instVars : [ 'roads', 'distance' ],
	#package : 'Workloads'
}

{ #category : 'initialization' }
RoutesTown >> initialize [
	roads := OrderedCollection new
]

{ #category : 'initialization' }
RoutesTown >> connectTo: aTown length: length [
	roads add: length -> aTown.
	aTown roads add: length -> self
]

{ #category : 'accessing' }
RoutesTown >> roads [
	^ roads
]

{ #category : 'accessing' }
RoutesTown >> distance [
	^ distance
]

{ #category : 'accessing' }
RoutesTown >> distance: aNumber [
	distance := aNumber
]

{ #category : 'searching' }
RoutesTown >> reachAt: aNumber queueingIn: queue [
	distance ifNotNil: [ ^ self ].
	distance := aNumber.
	roads do: [ :road | road value distance ifNil: [ queue add: distance + road key -> road value ] ]
]

"
A binary heap of Associations, the least key first.
"
Class {
	#name : 'RoutesQueue',
	#superclass : 'Object',
	#instVars : [ 'entries' ],
	#package : 'Workloads'
}

{ #category : 'initialization' }
RoutesQueue >> initialize [
	entries := OrderedCollection new
]

{ #category : 'testing' }
RoutesQueue >> isEmpty [
	^ entries isEmpty
]

{ #category : 'testing' }
RoutesQueue >> is: index before: other [
	^ index <= entries size and: [ (entries at: index) key < (entries at: other) key ]
]

{ #category : 'adding and removing' }
RoutesQueue >> add: entry [
	| index |
	entries addLast: entry.
	index := entries size.
	[ index > 1 and: [ self is: index before: index // 2 ] ] whileTrue: [
		entries swap: index with: index // 2.
		index := index // 2 ]
]

{ #category : 'adding and removing' }
RoutesQueue >> removeNearest [
	| nearest |
	entries swap: 1 with: entries size.
	nearest := entries removeLast.
	self sink: 1.
	^ nearest
]

{ #category : 'adding and removing' }
RoutesQueue >> sink: index [
	| child |
	child := 2 * index.
	(self is: child + 1 before: child) ifTrue: [ child := child + 1 ].
	(self is: child before: index) ifFalse: [ ^ self ].
	entries swap: index with: child.
	self sink: child
]
