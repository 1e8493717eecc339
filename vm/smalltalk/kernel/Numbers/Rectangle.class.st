"
An area with sides along the axes. It includes its origin, but not its corner.
"
Class {
	#name : 'Rectangle',
	#superclass : 'Object',
	#instVars : [ 'origin', 'corner' ],
	#package : 'Numbers'
}

{ #category : 'instance creation' }
Rectangle class >> origin: topLeft corner: bottomRight [
	^ self basicNew setOrigin: topLeft corner: (bottomRight max: topLeft)
]

{ #category : 'instance creation' }
Rectangle class >> origin: topLeft extent: extent [
	^ self origin: topLeft corner: topLeft + extent
]

{ #category : 'instance creation' }
Rectangle class >> point: first point: second [
	^ self origin: (first min: second) corner: (first max: second)
]

{ #category : 'instance creation' }
Rectangle class >> center: center extent: extent [
	^ self origin: center - (extent // 2) extent: extent
]

{ #category : 'instance creation' }
Rectangle class >> left: left right: right top: top bottom: bottom [
	^ self origin: left @ top corner: right @ bottom
]

{ #category : 'instance creation' }
Rectangle class >> encompassing: points [
	^ self origin: points min corner: points max
]

{ #category : 'instance creation' }
Rectangle class >> merging: rectangles [
	^ rectangles fold: [ :a :b | a merge: b ]
]

{ #category : 'accessing' }
Rectangle >> origin [
	^ origin
]

{ #category : 'accessing' }
Rectangle >> corner [
	^ corner
]

{ #category : 'accessing' }
Rectangle >> extent [
	^ corner - origin
]

{ #category : 'accessing' }
Rectangle >> width [
	^ corner x - origin x
]

{ #category : 'accessing' }
Rectangle >> height [
	^ corner y - origin y
]

{ #category : 'accessing' }
Rectangle >> area [
	^ self width * self height
]

{ #category : 'accessing' }
Rectangle >> left [
	^ origin x
]

{ #category : 'accessing' }
Rectangle >> right [
	^ corner x
]

{ #category : 'accessing' }
Rectangle >> top [
	^ origin y
]

{ #category : 'accessing' }
Rectangle >> bottom [
	^ corner y
]

{ #category : 'accessing' }
Rectangle >> center [
	^ origin + corner // 2
]

{ #category : 'accessing' }
Rectangle >> topLeft [
	^ origin
]

{ #category : 'accessing' }
Rectangle >> topRight [
	^ corner x @ origin y
]

{ #category : 'accessing' }
Rectangle >> bottomLeft [
	^ origin x @ corner y
]

{ #category : 'accessing' }
Rectangle >> bottomRight [
	^ corner
]

{ #category : 'accessing' }
Rectangle >> corners [
	^ { self topLeft. self bottomLeft. self bottomRight. self topRight }
]

{ #category : 'accessing' }
Rectangle >> topCenter [
	^ self center x @ self top
]

{ #category : 'accessing' }
Rectangle >> bottomCenter [
	^ self center x @ self bottom
]

{ #category : 'accessing' }
Rectangle >> leftCenter [
	^ self left @ self center y
]

{ #category : 'accessing' }
Rectangle >> rightCenter [
	^ self right @ self center y
]

{ #category : 'geometry' }
Rectangle >> intersect: aRectangle [
	^ (origin max: aRectangle origin) corner: (corner min: aRectangle corner)
]

{ #category : 'geometry' }
Rectangle >> merge: aRectangle [
	^ (origin min: aRectangle origin) corner: (corner max: aRectangle corner)
]

{ #category : 'geometry' }
Rectangle >> encompass: aPoint [
	^ (origin min: aPoint) corner: (corner max: aPoint)
]

{ #category : 'geometry' }
Rectangle >> translateBy: delta [
	^ origin + delta corner: corner + delta
]

{ #category : 'geometry' }
Rectangle >> scaleBy: factor [
	^ origin * factor corner: corner * factor
]

{ #category : 'geometry' }
Rectangle >> expandBy: delta [
	^ origin - delta corner: corner + delta
]

{ #category : 'geometry' }
Rectangle >> insetBy: delta [
	^ self expandBy: delta negated
]

{ #category : 'testing' }
Rectangle >> isRectangle [
	^ true
]

{ #category : 'testing' }
Rectangle >> containsPoint: aPoint [
	^ origin <= aPoint and: [ aPoint < corner ]
]

{ #category : 'testing' }
Rectangle >> containsRect: aRectangle [
	^ origin <= aRectangle origin and: [ aRectangle corner <= corner ]
]

{ #category : 'testing' }
Rectangle >> intersects: aRectangle [
	^ (self intersect: aRectangle) area > 0
]

{ #category : 'comparing' }
Rectangle >> = anObject [
	^ anObject isRectangle and: [ origin = anObject origin and: [ corner = anObject corner ] ]
]

{ #category : 'comparing' }
Rectangle >> hash [
	^ origin hash hashMultiply + corner hash
]

{ #category : 'printing' }
Rectangle >> printOn: aStream [
	aStream
		print: origin;
		nextPutAll: ' corner: ';
		print: corner
]

{ #category : 'geometry' }
Rectangle >> withLeft: x [
	^ x @ self top corner: corner
]

{ #category : 'geometry' }
Rectangle >> withTop: y [
	^ self left @ y corner: corner
]

{ #category : 'geometry' }
Rectangle >> withRight: x [
	^ origin corner: x @ self bottom
]

{ #category : 'geometry' }
Rectangle >> withBottom: y [
	^ origin corner: self right @ y
]

{ #category : 'geometry' }
Rectangle >> withWidth: width [
	^ origin extent: width @ self height
]

{ #category : 'geometry' }
Rectangle >> withHeight: height [
	^ origin extent: self width @ height
]

{ #category : 'geometry' }
Rectangle >> rounded [
	^ origin rounded corner: corner rounded
]

{ #category : 'geometry' }
Rectangle >> truncated [
	^ origin truncated corner: corner truncated
]

{ #category : 'geometry' }
Rectangle >> floor [
	^ origin floor corner: corner floor
]

{ #category : 'geometry' }
Rectangle >> ceiling [
	^ origin ceiling corner: corner ceiling
]

{ #category : 'geometry' }
Rectangle >> intersect: aRectangle ifNone: aBlock [
	^ (self intersects: aRectangle) ifTrue: [ self intersect: aRectangle ] ifFalse: [ aBlock value ]
]

{ #category : 'private' }
Rectangle >> setOrigin: topLeft corner: bottomRight [
	origin := topLeft.
	corner := bottomRight
]
