"
A colour as a value, with parts from 0 to 1. Nothing can be drawn with it.
"
Class {
	#name : 'Color',
	#superclass : 'Object',
	#instVars : [ 'red', 'green', 'blue', 'alpha' ],
	#package : 'Numbers'
}

{ #category : 'instance creation' }
Color class >> r: red g: green b: blue alpha: alpha [
	^ self basicNew setRed: red green: green blue: blue alpha: alpha
]

{ #category : 'instance creation' }
Color class >> r: red g: green b: blue [
	^ self r: red g: green b: blue alpha: 1
]

{ #category : 'instance creation' }
Color class >> r: red g: green b: blue range: most [
	^ self r: red / most g: green / most b: blue / most
]

{ #category : 'instance creation' }
Color class >> gray: brightness [
	^ self r: brightness g: brightness b: brightness
]

{ #category : 'instance creation' }
Color class >> fromHexString: aString [
	"Of six digits, or of three that stand for pairs."

	| digits |
	digits := aString withoutPrefix: '#'.
	digits size = 3 ifTrue: [ digits := digits flatCollect: [ :each | { each. each } ] ].
	digits size = 6 ifFalse: [ ^ self error: aString printString , ' is not a colour' ].
	^ (ByteArray readHexFrom: digits) bind: [ :r :g :b | self r: r g: g b: b range: 255 ]
]

{ #category : 'instance creation' }
Color class >> fromString: aString [
	"The name of one of my constants, or hexadecimal digits."

	^ ((self class selectorsInProtocol: #constants) includes: aString asLowercase)
		ifTrue: [ self perform: aString asLowercase asSymbol ]
		ifFalse: [ self fromHexString: aString ]
]

{ #category : 'constants' }
Color class >> black [
	^ self gray: 0
]

{ #category : 'constants' }
Color class >> gray [
	^ self gray: 0.5
]

{ #category : 'constants' }
Color class >> white [
	^ self gray: 1
]

{ #category : 'constants' }
Color class >> red [
	^ self r: 1 g: 0 b: 0
]

{ #category : 'constants' }
Color class >> green [
	^ self r: 0 g: 1 b: 0
]

{ #category : 'constants' }
Color class >> blue [
	^ self r: 0 g: 0 b: 1
]

{ #category : 'constants' }
Color class >> yellow [
	^ self r: 1 g: 1 b: 0
]

{ #category : 'constants' }
Color class >> cyan [
	^ self r: 0 g: 1 b: 1
]

{ #category : 'constants' }
Color class >> magenta [
	^ self r: 1 g: 0 b: 1
]

{ #category : 'constants' }
Color class >> transparent [
	^ self black alpha: 0
]

{ #category : 'accessing' }
Color >> red [
	^ red
]

{ #category : 'accessing' }
Color >> green [
	^ green
]

{ #category : 'accessing' }
Color >> blue [
	^ blue
]

{ #category : 'accessing' }
Color >> alpha [
	^ alpha
]

{ #category : 'accessing' }
Color >> alpha: opacity [
	^ self class r: red g: green b: blue alpha: opacity
]

{ #category : 'testing' }
Color >> isColor [
	^ true
]

{ #category : 'comparing' }
Color >> = anObject [
	^ anObject isColor and: [ self parts = anObject parts ]
]

{ #category : 'comparing' }
Color >> hash [
	^ self parts hash
]

{ #category : 'printing' }
Color >> asHexString [
	^ (self parts allButLast * 255) rounded asByteArray hex asUppercase
]

{ #category : 'printing' }
Color >> printOn: aStream [
	aStream nextPutAll: ('(Color r: {1} g: {2} b: {3} alpha: {4})' format: self parts)
]

{ #category : 'private' }
Color >> parts [
	^ { red. green. blue. alpha }
]

{ #category : 'private' }
Color >> setRed: r green: g blue: b alpha: opacity [
	red := r asFloat.
	green := g asFloat.
	blue := b asFloat.
	alpha := opacity asFloat
]
