"A shape with four equal sides."
Class {
	#name : 'Square',
	#superclass : 'Object',
	#traits : 'TComparable',
	#instVars : [ 'side' ],
	#classVars : [ 'Unit' ],
	#classInstVars : [ 'made' ],
	#package : 'Shapes'
}

{ #category : 'making' }
Square class >> side: aNumber [
	made := true.
	^ self new setSide: aNumber
]

{ #category : 'measures' }
Square >> area [
	<measure: #(2 $m 'squared' 1.5s1)>
	| sum |
	sum := 0.
	side timesRepeat: [ sum := sum + side ].
	^ sum
]

Square >> < other [
	^ self area < other area
]

Square >> setSide: aNumber [
	side := aNumber
]
