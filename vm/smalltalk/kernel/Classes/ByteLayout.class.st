"
In a fluid class definition: instances hold bytes.
"
Class {
	#name : 'ByteLayout',
	#superclass : 'Object',
	#package : 'Classes'
}

{ #category : 'accessing' }
ByteLayout class >> instanceFormat [
	^ 16
]
