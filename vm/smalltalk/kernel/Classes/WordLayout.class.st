"
In a fluid class definition: instances hold 32-bit numbers.
"
Class {
	#name : 'WordLayout',
	#superclass : 'Object',
	#package : 'Classes'
}

{ #category : 'accessing' }
WordLayout class >> instanceFormat [
	^ 10
]
