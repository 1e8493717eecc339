"
A fixed number of signed 32-bit integers.
"
Class {
	#name : 'IntegerArray',
	#superclass : 'ArrayedCollection',
	#type : 'words',
	#package : 'Collections'
}

{ #category : 'accessing' }
IntegerArray >> at: index [
	^ ((self basicAt: index) bitXor: 16r80000000) - 16r80000000
]

{ #category : 'accessing' }
IntegerArray >> at: index put: anInteger [
	self basicAt: index put: (anInteger + 16r80000000 bitXor: 16r80000000).
	^ anInteger
]

{ #category : 'accessing' }
IntegerArray >> from: first to: last put: anInteger [
	first to: last do: [ :i | self at: i put: anInteger ]
]
