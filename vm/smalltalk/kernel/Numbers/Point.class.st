"
A pair of numbers: a place or a direction in the plane.
"
Class {
	#name : 'Point',
	#superclass : 'Object',
	#instVars : [ 'x', 'y' ],
	#package : 'Numbers'
}

{ #category : 'instance creation' }
Point class >> x: xValue y: yValue [
	^ self basicNew setX: xValue setY: yValue
]

{ #category : 'instance creation' }
Point class >> r: radius degrees: angle [
	^ radius * angle degreeCos @ (radius * angle degreeSin)
]

{ #category : 'accessing' }
Point >> x [
	^ x
]

{ #category : 'accessing' }
Point >> y [
	^ y
]

{ #category : 'arithmetic' }
Point >> + other [
	other isNumber ifTrue: [ ^ x + other @ (y + other) ].
	^ other isPoint
		ifTrue: [ x + other x @ (y + other y) ]
		ifFalse: [ other adaptToPoint: self andSend: #+ ]
]

{ #category : 'arithmetic' }
Point >> - other [
	other isNumber ifTrue: [ ^ x - other @ (y - other) ].
	^ other isPoint
		ifTrue: [ x - other x @ (y - other y) ]
		ifFalse: [ other adaptToPoint: self andSend: #- ]
]

{ #category : 'arithmetic' }
Point >> * other [
	other isNumber ifTrue: [ ^ x * other @ (y * other) ].
	^ other isPoint
		ifTrue: [ x * other x @ (y * other y) ]
		ifFalse: [ other adaptToPoint: self andSend: #* ]
]

{ #category : 'arithmetic' }
Point >> / other [
	other isNumber ifTrue: [ ^ x / other @ (y / other) ].
	^ other isPoint
		ifTrue: [ x / other x @ (y / other y) ]
		ifFalse: [ other adaptToPoint: self andSend: #/ ]
]

{ #category : 'arithmetic' }
Point >> // other [
	other isNumber ifTrue: [ ^ x // other @ (y // other) ].
	^ other isPoint
		ifTrue: [ x // other x @ (y // other y) ]
		ifFalse: [ other adaptToPoint: self andSend: #// ]
]

{ #category : 'arithmetic' }
Point >> \\ other [
	other isNumber ifTrue: [ ^ x \\ other @ (y \\ other) ].
	^ other isPoint
		ifTrue: [ x \\ other x @ (y \\ other y) ]
		ifFalse: [ other adaptToPoint: self andSend: #\\ ]
]

{ #category : 'arithmetic' }
Point >> abs [
	^ x abs @ y abs
]

{ #category : 'arithmetic' }
Point >> negated [
	^ x negated @ y negated
]

{ #category : 'arithmetic' }
Point >> reciprocal [
	^ x reciprocal @ y reciprocal
]

{ #category : 'arithmetic' }
Point >> sign [
	^ x sign @ y sign
]

{ #category : 'comparing' }
Point >> = anObject [
	^ anObject isPoint and: [ x = anObject x and: [ y = anObject y ] ]
]

{ #category : 'comparing' }
Point >> hash [
	^ x hash hashMultiply + y hash
]

{ #category : 'comparing' }
Point >> < aPoint [
	^ x < aPoint x and: [ y < aPoint y ]
]

{ #category : 'comparing' }
Point >> <= aPoint [
	^ x <= aPoint x and: [ y <= aPoint y ]
]

{ #category : 'comparing' }
Point >> > aPoint [
	^ aPoint < self
]

{ #category : 'comparing' }
Point >> >= aPoint [
	^ aPoint <= self
]

{ #category : 'comparing' }
Point >> closeTo: aPoint [
	^ (x closeTo: aPoint x) and: [ y closeTo: aPoint y ]
]

{ #category : 'comparing' }
Point >> closeTo: aPoint precision: precision [
	^ (x closeTo: aPoint x precision: precision) and: [
		y closeTo: aPoint y precision: precision ]
]

{ #category : 'comparing' }
Point >> max [
	^ x max: y
]

{ #category : 'comparing' }
Point >> min [
	^ x min: y
]

{ #category : 'comparing' }
Point >> max: aPoint [
	^ (x max: aPoint x) @ (y max: aPoint y)
]

{ #category : 'comparing' }
Point >> min: aPoint [
	^ (x min: aPoint x) @ (y min: aPoint y)
]

{ #category : 'comparing' }
Point >> min: most max: least [
	^ (self min: most) max: least
]

{ #category : 'comparing' }
Point >> between: least and: most [
	^ self >= least and: [ self <= most ]
]

{ #category : 'geometry' }
Point >> r [
	^ (self dotProduct: self) sqrt
]

{ #category : 'geometry' }
Point >> theta [
	^ (y arcTan: x) \\ Float twoPi
]

{ #category : 'geometry' }
Point >> degrees [
	^ self theta radiansToDegrees
]

{ #category : 'geometry' }
Point >> angle [
	^ y arcTan: x
]

{ #category : 'geometry' }
Point >> distanceTo: aPoint [
	^ (self - aPoint) r
]

{ #category : 'geometry' }
Point >> dist: aPoint [
	^ self distanceTo: aPoint
]

{ #category : 'geometry' }
Point >> dotProduct: aPoint [
	^ x * aPoint x + (y * aPoint y)
]

{ #category : 'geometry' }
Point >> crossProduct: aPoint [
	^ x * aPoint y - (y * aPoint x)
]

{ #category : 'geometry' }
Point >> normalized [
	^ self / self r
]

{ #category : 'geometry' }
Point >> normal [
	^ (y negated @ x) normalized
]

{ #category : 'geometry' }
Point >> transposed [
	^ y @ x
]

{ #category : 'geometry' }
Point >> leftRotated [
	^ y @ x negated
]

{ #category : 'geometry' }
Point >> rightRotated [
	^ y negated @ x
]

{ #category : 'geometry' }
Point >> translateBy: delta [
	^ self + delta
]

{ #category : 'geometry' }
Point >> scaleBy: factor [
	^ self * factor
]

{ #category : 'geometry' }
Point >> fourNeighbors [
	^ { self + (1 @ 0). self + (0 @ 1). self - (1 @ 0). self - (0 @ 1) }
]

{ #category : 'geometry' }
Point >> eightNeighbors [
	^ { 1 @ 0. 1 @ 1. 0 @ 1. -1 @ 1. -1 @ 0. -1 @ -1. 0 @ -1. 1 @ -1 } collect: [ :each |
		self + each ]
]

{ #category : 'geometry' }
Point >> squaredDistanceTo: aPoint [
	^ self - aPoint dotProduct: self - aPoint
]

{ #category : 'geometry' }
Point >> interpolateTo: aPoint at: fraction [
	^ aPoint - self * fraction + self
]

{ #category : 'geometry' }
Point >> rotateBy: radians about: center [
	"Counterclockwise on a screen, where y points down."

	| arm |
	arm := self - center.
	^ center
		+ (arm x * radians cos + (arm y * radians sin)
			@ (arm y * radians cos - (arm x * radians sin)))
]

{ #category : 'truncation and round off' }
Point >> rounded [
	^ x rounded @ y rounded
]

{ #category : 'truncation and round off' }
Point >> truncated [
	^ x truncated @ y truncated
]

{ #category : 'truncation and round off' }
Point >> floor [
	^ x floor @ y floor
]

{ #category : 'truncation and round off' }
Point >> ceiling [
	^ x ceiling @ y ceiling
]

{ #category : 'truncation and round off' }
Point >> roundTo: grid [
	^ (x roundTo: grid asPoint x) @ (y roundTo: grid asPoint y)
]

{ #category : 'truncation and round off' }
Point >> truncateTo: grid [
	^ (x truncateTo: grid asPoint x) @ (y truncateTo: grid asPoint y)
]

{ #category : 'testing' }
Point >> isPoint [
	^ true
]

{ #category : 'testing' }
Point >> isZero [
	^ x isZero and: [ y isZero ]
]

{ #category : 'testing' }
Point >> isSelfEvaluating [
	^ x isSelfEvaluating and: [ y isSelfEvaluating ]
]

{ #category : 'testing' }
Point >> isIntegerPoint [
	^ x isInteger and: [ y isInteger ]
]

{ #category : 'testing' }
Point >> isFloatPoint [
	^ x isFloat and: [ y isFloat ]
]

{ #category : 'converting' }
Point >> asPoint [
	^ self
]

{ #category : 'converting' }
Point >> asFloatPoint [
	^ x asFloat @ y asFloat
]

{ #category : 'converting' }
Point >> asIntegerPoint [
	^ self truncated
]

{ #category : 'converting' }
Point >> corner: aPoint [
	^ Rectangle origin: self corner: aPoint
]

{ #category : 'converting' }
Point >> extent: aPoint [
	^ Rectangle origin: self extent: aPoint
]

{ #category : 'converting' }
Point >> adaptToNumber: aNumber andSend: selector [
	^ aNumber @ aNumber perform: selector with: self
]

{ #category : 'converting' }
Point >> adaptToCollection: aCollection andSend: selector [
	^ aCollection collect: [ :each | each perform: selector with: self ]
]

{ #category : 'converting' }
Point >> rectangle: aPoint [
	^ Rectangle point: self point: aPoint
]

{ #category : 'printing' }
Point >> printOn: aStream [
	aStream
		nextPut: $(;
		print: x;
		nextPut: $@.
	(y isNumber and: [ y < 0 ]) ifTrue: [ aStream space ].
	aStream print: y; nextPut: $)
]

{ #category : 'truncation and round off' }
Point >> roundUpTo: grid [
	^ (x roundUpTo: grid asPoint x) @ (y roundUpTo: grid asPoint y)
]

{ #category : 'truncation and round off' }
Point >> roundDownTo: grid [
	^ (x roundDownTo: grid asPoint x) @ (y roundDownTo: grid asPoint y)
]

{ #category : 'private' }
Point >> setX: xValue setY: yValue [
	x := xValue.
	y := yValue
]
