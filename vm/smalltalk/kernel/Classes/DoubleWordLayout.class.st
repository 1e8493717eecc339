"
In a fluid class definition: instances hold 64-bit numbers.
"
Class {
	#name : 'DoubleWordLayout',
	#superclass : 'Object',
	#package : 'Classes'
}

{ #category : 'accessing' }
DoubleWordLayout class >> instanceFormat [
	^ 9
]
