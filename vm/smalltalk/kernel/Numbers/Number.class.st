"
The root of the numeric tower.
"
Class {
	#name : 'Number',
	#superclass : 'Magnitude',
	#package : 'Numbers'
}

{ #category : 'arithmetic' }
Number >> abs [
	^ self < 0 ifTrue: [ 0 - self ] ifFalse: [ self ]
]

{ #category : 'arithmetic' }
Number >> sqrt [
	^ self asFloat sqrt
]

{ #category : 'arithmetic' }
Number >> sin [
	^ self asFloat sin
]

{ #category : 'arithmetic' }
Number >> cos [
	^ self asFloat cos
]

{ #category : 'private' }
Number >> retry: aSymbol with: aNumber [
	^ self error: 'cannot compute ' , self printString , ' ' , aSymbol , ' ' , aNumber printString
]
