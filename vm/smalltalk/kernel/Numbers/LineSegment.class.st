"
The straight line between two Points.
"
Class {
	#name : 'LineSegment',
	#superclass : 'Object',
	#instVars : [ 'start', 'end' ],
	#package : 'Numbers'
}

{ #category : 'instance creation' }
LineSegment class >> from: startPoint to: endPoint [
	^ self new from: startPoint to: endPoint
]

{ #category : 'accessing' }
LineSegment >> from: startPoint to: endPoint [
	start := startPoint.
	end := endPoint
]

{ #category : 'accessing' }
LineSegment >> start [
	^ start
]

{ #category : 'accessing' }
LineSegment >> end [
	^ end
]

{ #category : 'accessing' }
LineSegment >> direction [
	^ end - start
]

{ #category : 'accessing' }
LineSegment >> length [
	^ start distanceTo: end
]

{ #category : 'accessing' }
LineSegment >> bounds [
	^ start rectangle: end
]

{ #category : 'accessing' }
LineSegment >> valueAt: fraction [
	^ start interpolateTo: end at: fraction
]

{ #category : 'printing' }
LineSegment >> printOn: aStream [
	aStream
		print: self class;
		nextPutAll: ' from: ';
		print: start;
		nextPutAll: ' to: ';
		print: end
]
