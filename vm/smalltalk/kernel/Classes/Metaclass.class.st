"
The class of a class.
"
Class {
	#name : 'Metaclass',
	#superclass : 'Behavior',
	#package : 'Classes'
}

{ #category : 'accessing' }
Metaclass >> name [
	^ (self property: #soleInstance) name , ' class'
]
