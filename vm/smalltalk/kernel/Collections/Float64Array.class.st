"
A fixed number of Floats, kept as their bits.
"
Class {
	#name : 'Float64Array',
	#superclass : 'ArrayedCollection',
	#type : 'doubleWords',
	#package : 'Collections'
}

{ #category : 'accessing' }
Float64Array >> at: index [
	^ Float fromIEEE64Bit: (self basicAt: index)
]

{ #category : 'accessing' }
Float64Array >> at: index put: aNumber [
	self basicAt: index put: aNumber asFloat asIEEE64BitWord.
	^ aNumber
]

{ #category : 'accessing' }
Float64Array >> from: first to: last put: aNumber [
	super from: first to: last put: aNumber asFloat
]
