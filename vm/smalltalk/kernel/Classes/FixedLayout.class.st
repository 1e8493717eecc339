"
In a fluid class definition: instances have only named variables, unless the superclass has more.
"
Class {
	#name : 'FixedLayout',
	#superclass : 'Object',
	#package : 'Classes'
}

{ #category : 'accessing' }
FixedLayout class >> instanceFormat [
	^ 1
]
