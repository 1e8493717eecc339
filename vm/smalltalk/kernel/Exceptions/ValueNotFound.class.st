"
A dictionary has no such value.
"
Class {
	#name : 'ValueNotFound',
	#superclass : 'NotFound',
	#package : 'Exceptions'
}

{ #category : 'accessing' }
ValueNotFound >> value [
	^ object
]

{ #category : 'accessing' }
ValueNotFound >> value: anObject [
	object := anObject
]

{ #category : 'private' }
ValueNotFound >> standardMessageText [
	^ 'value ' , super standardMessageText
]
