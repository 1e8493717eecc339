"
In a fluid class definition: instances have indexed slots that do not keep objects alive.
"
Class {
	#name : 'WeakLayout',
	#superclass : 'Object',
	#package : 'Classes'
}

{ #category : 'accessing' }
WeakLayout class >> instanceFormat [
	^ 4
]
