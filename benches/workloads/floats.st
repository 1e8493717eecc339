"
Float arithmetic in temporaries, in instance variables and in Arrays.
"
Class {
	#name : 'Floats',
	#superclass : 'Object',
	#package : 'Workloads'
}

{ #category : 'benchmarks' }
Floats >> benchIntegral [
	[ (self piInSteps: 2000) * 1000000 // 1 ] benchFor: 200 milliSeconds expecting: 3141592
]

{ #category : 'benchmarks' }
Floats >> benchOrbit [
	[ (self distanceAfterSteps: 1000) * 1000000 // 1 ] benchFor: 200 milliSeconds expecting: 2363342
]

{ #category : 'benchmarks' }
Floats >> benchMatrix [
	| matrix |
	matrix := (1 to: 20) collect: [ :row | (1 to: 20) collect: [ :column | row - column + 0.5 ] ].
	[ self traceOf: (self square: matrix) ] benchFor: 200 milliSeconds expecting: -26500.0
]

{ #category : 'private' }
Floats >> piInSteps: count [
	| width sum |
	width := 1.0 / count.
	sum := 0.0.
	1 to: count do: [ :step |
		| x |
		x := (step - 0.5) * width.
		sum := sum + (4.0 / (x * x + 1.0)) ].
	^ sum * width
]

{ #category : 'private' }
Floats >> distanceAfterSteps: count [
	| satellite |
	satellite := FloatsSatellite new.
	count timesRepeat: [ satellite advanceBy: 0.01 ].
	^ satellite distance
]

{ #category : 'private' }
Floats >> square: matrix [
	^ matrix collect: [ :row |
		(1 to: row size) collect: [ :column |
			| sum |
			sum := 0.0.
			1 to: row size do: [ :k | sum := sum + ((row at: k) * ((matrix at: k) at: column)) ].
			sum ] ]
]

{ #category : 'private' }
Floats >> traceOf: matrix [
	^ (1 to: matrix size) inject: 0.0 into: [ :sum :index | sum + ((matrix at: index) at: index) ]
]

"
A body in orbit around the origin.
"
Class {
	#name : 'FloatsSatellite',
	#superclass : 'Object',
	#instVars : [ 'x', 'y', 'dx', 'dy' ],
	#package : 'Workloads'
}

{ #category : 'initialization' }
FloatsSatellite >> initialize [
	x := 1.0.
	y := 0.0.
	dx := 0.0.
	dy := 1.2
]

{ #category : 'moving' }
FloatsSatellite >> distance [
	^ (x * x + (y * y)) sqrt
]

{ #category : 'moving' }
FloatsSatellite >> advanceBy: time [
	| distance pull |
	distance := self distance.
	pull := time / (distance * distance * distance).
	dx := dx - (x * pull).
	dy := dy - (y * pull).
	x := x + (dx * time).
	y := y + (dy * time)
]
