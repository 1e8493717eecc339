"
In a fluid class definition: instances also have indexed slots.
"
Class {
	#name : 'VariableLayout',
	#superclass : 'Object',
	#package : 'Classes'
}

{ #category : 'accessing' }
VariableLayout class >> instanceFormat [
	^ 2
]
