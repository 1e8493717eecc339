"
Objects that have a total order.
"
Class {
	#name : 'Magnitude',
	#superclass : 'Object',
	#package : 'Numbers'
}

{ #category : 'comparing' }
Magnitude >> max: other [
	^ self > other ifTrue: [ self ] ifFalse: [ other ]
]

{ #category : 'comparing' }
Magnitude >> min: other [
	^ self < other ifTrue: [ self ] ifFalse: [ other ]
]
