"
A dictionary has no such key.
"
Class {
	#name : 'KeyNotFound',
	#superclass : 'NotFound',
	#package : 'Exceptions'
}

{ #category : 'accessing' }
KeyNotFound >> key [
	^ object
]

{ #category : 'accessing' }
KeyNotFound >> key: anObject [
	object := anObject
]

{ #category : 'private' }
KeyNotFound >> standardMessageText [
	^ 'key ' , super standardMessageText
]
