"
In a fluid class definition: instances hold 16-bit numbers.
"
Class {
	#name : 'DoubleByteLayout',
	#superclass : 'Object',
	#package : 'Classes'
}

{ #category : 'accessing' }
DoubleByteLayout class >> instanceFormat [
	^ 12
]
