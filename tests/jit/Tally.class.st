"
A small object for the JIT to keep virtual.
"
Class {
	#name : 'Tally',
	#superclass : 'Object',
	#instVars : [ 'count' ],
	#package : 'JitTests'
}

{ #category : 'initialization' }
Tally >> initialize [
	count := 0
]

{ #category : 'accessing' }
Tally >> count [
	^ count
]

{ #category : 'accessing' }
Tally >> add: aNumber [
	count := count + aNumber
]

{ #category : 'accessing' }
Tally >> addAfter: aBlock [
	self add: aBlock opaqueValue
]
