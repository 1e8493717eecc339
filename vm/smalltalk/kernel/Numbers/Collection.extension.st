Extension { #name : 'Collection' }

{ #category : '*Numbers' }
Collection >> sum [
	^ self emptyCheck sum: [ :each | each ]
]

{ #category : '*Numbers' }
Collection >> sum: aBlock [
	| sum |
	self do: [ :each |
		sum := sum ifNil: [ aBlock value: each ] ifNotNil: [ sum + (aBlock value: each) ] ].
	^ sum ifNil: [ 0 ]
]

{ #category : '*Numbers' }
Collection >> sumNumbers [
	^ self sumNumbers: [ :each | each ]
]

{ #category : '*Numbers' }
Collection >> sumNumbers: aBlock [
	^ self inject: 0 into: [ :sum :each | sum + (aBlock value: each) ]
]

{ #category : '*Numbers' }
Collection >> detectSum: aBlock [
	^ self sumNumbers: aBlock
]

{ #category : '*Numbers' }
Collection >> product [
	^ self inject: 1 into: [ :product :each | product * each ]
]

{ #category : '*Numbers' }
Collection >> max [
	^ self fold: [ :a :b | a max: b ]
]

{ #category : '*Numbers' }
Collection >> min [
	^ self fold: [ :a :b | a min: b ]
]

{ #category : '*Numbers' }
Collection >> max: aBlock [
	^ self isEmpty ifFalse: [ (self collect: aBlock as: Array) max ]
]

{ #category : '*Numbers' }
Collection >> min: aBlock [
	^ self isEmpty ifFalse: [ (self collect: aBlock as: Array) min ]
]

{ #category : '*Numbers' }
Collection >> range [
	^ self max - self min
]

{ #category : '*Numbers' }
Collection >> average [
	^ self emptyCheck sum / self size
]

{ #category : '*Numbers' }
Collection >> averageIfEmpty: aBlock [
	^ self isEmpty ifTrue: [ aBlock value ] ifFalse: [ self average ]
]

{ #category : '*Numbers' }
Collection >> median [
	| sorted middle |
	sorted := self emptyCheck asArray sorted.
	middle := sorted size + 1 // 2.
	^ sorted size odd
		ifTrue: [ sorted at: middle ]
		ifFalse: [ (sorted at: middle) + (sorted at: middle + 1) / 2 ]
]

{ #category : '*Numbers' }
Collection >> stdev [
	| mean |
	self size = 1 ifTrue: [ ^ 0 ].
	mean := self average.
	^ ((self sum: [ :each | (each - mean) squared ]) / (self size - 1)) sqrt
]

{ #category : '*Numbers' }
Collection >> + other [
	^ other adaptToCollection: self andSend: #+
]

{ #category : '*Numbers' }
Collection >> - other [
	^ other adaptToCollection: self andSend: #-
]

{ #category : '*Numbers' }
Collection >> * other [
	^ other adaptToCollection: self andSend: #*
]

{ #category : '*Numbers' }
Collection >> / other [
	^ other adaptToCollection: self andSend: #/
]

{ #category : '*Numbers' }
Collection >> // other [
	^ other adaptToCollection: self andSend: #//
]

{ #category : '*Numbers' }
Collection >> \\ other [
	^ other adaptToCollection: self andSend: #\\
]

{ #category : '*Numbers' }
Collection >> raisedTo: other [
	^ other adaptToCollection: self andSend: #raisedTo:
]

{ #category : '*Numbers' }
Collection >> ** other [
	^ self raisedTo: other
]

{ #category : '*Numbers' }
Collection >> abs [
	^ self collect: [ :each | each abs ]
]

{ #category : '*Numbers' }
Collection >> negated [
	^ self collect: [ :each | each negated ]
]

{ #category : '*Numbers' }
Collection >> reciprocal [
	^ self collect: [ :each | each reciprocal ]
]

{ #category : '*Numbers' }
Collection >> squared [
	^ self collect: [ :each | each squared ]
]

{ #category : '*Numbers' }
Collection >> sqrt [
	^ self collect: [ :each | each sqrt ]
]

{ #category : '*Numbers' }
Collection >> exp [
	^ self collect: [ :each | each exp ]
]

{ #category : '*Numbers' }
Collection >> ln [
	^ self collect: [ :each | each ln ]
]

{ #category : '*Numbers' }
Collection >> log [
	^ self collect: [ :each | each log ]
]

{ #category : '*Numbers' }
Collection >> sin [
	^ self collect: [ :each | each sin ]
]

{ #category : '*Numbers' }
Collection >> cos [
	^ self collect: [ :each | each cos ]
]

{ #category : '*Numbers' }
Collection >> sign [
	^ self collect: [ :each | each sign ]
]

{ #category : '*Numbers' }
Collection >> floor [
	^ self collect: [ :each | each floor ]
]

{ #category : '*Numbers' }
Collection >> ceiling [
	^ self collect: [ :each | each ceiling ]
]

{ #category : '*Numbers' }
Collection >> rounded [
	^ self collect: [ :each | each rounded ]
]

{ #category : '*Numbers' }
Collection >> truncated [
	^ self collect: [ :each | each truncated ]
]

{ #category : '*Numbers' }
Collection >> roundTo: quantum [
	^ self collect: [ :each | each roundTo: quantum ]
]

{ #category : '*Numbers' }
Collection >> adaptToNumber: aNumber andSend: selector [
	^ self collect: [ :each | aNumber perform: selector with: each ]
]

{ #category : '*Numbers' }
Collection >> adaptToPoint: aPoint andSend: selector [
	^ self adaptToNumber: aPoint andSend: selector
]

{ #category : '*Numbers' }
Collection >> adaptToCollection: aCollection andSend: selector [
	^ aCollection with: self collect: [ :left :right | left perform: selector with: right ]
]

{ #category : '*Numbers' }
Collection >> sum: aBlock ifEmpty: emptyBlock [
	^ self isEmpty ifTrue: [ emptyBlock value ] ifFalse: [ self sum: aBlock ]
]

{ #category : '*Numbers' }
Collection >> tan [
	^ self collect: [ :each | each tan ]
]

{ #category : '*Numbers' }
Collection >> arcSin [
	^ self collect: [ :each | each arcSin ]
]

{ #category : '*Numbers' }
Collection >> arcCos [
	^ self collect: [ :each | each arcCos ]
]

{ #category : '*Numbers' }
Collection >> arcTan [
	^ self collect: [ :each | each arcTan ]
]

{ #category : '*Numbers' }
Collection >> degreeSin [
	^ self collect: [ :each | each degreeSin ]
]

{ #category : '*Numbers' }
Collection >> degreeCos [
	^ self collect: [ :each | each degreeCos ]
]
