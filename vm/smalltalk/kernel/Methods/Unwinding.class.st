"
A return that is on its way to its home. A guard frame answers me, so that its sender can clean up
before the return goes on.
"
Class {
	#name : 'Unwinding',
	#superclass : 'Object',
	#instVars : [ 'home', 'value' ],
	#package : 'Methods'
}

{ #category : 'unwinding' }
Unwinding class >> everythingThen: aBlock [
	"Run all pending cleanups of the active process, and then aBlock, which must not return."
	(self basicNew setValue: aBlock) continue
]

{ #category : 'unwinding' }
Unwinding >> continue [
	<primitive: 671>
	^ value value
]

{ #category : 'private' }
Unwinding >> setValue: anObject [
	value := anObject
]
