"
A fixed number of Floats, rounded to single precision.
"
Class {
	#name : 'Float32Array',
	#superclass : 'ArrayedCollection',
	#type : 'words',
	#package : 'Collections'
}

{ #category : 'accessing' }
Float32Array >> at: index [
	^ Float fromIEEE32Bit: (self basicAt: index)
]

{ #category : 'accessing' }
Float32Array >> at: index put: aNumber [
	self basicAt: index put: aNumber asFloat asIEEE32BitWord.
	^ aNumber
]

{ #category : 'accessing' }
Float32Array >> from: first to: last put: aNumber [
	super from: first to: last put: aNumber asFloat
]

{ #category : 'arithmetic' }
Float32Array >> dot: aCollection [
	^ (self asArray * aCollection asArray) sumNumbers
]
