"
An integer of 61 bits, held in the reference itself.
"
Class {
	#name : 'SmallInteger',
	#superclass : 'Integer',
	#type : 'immediate',
	#package : 'Numbers'
}

{ #category : 'sent by the VM' }
SmallInteger >> handleAsInterrupt [
	"My bit 1 stands for the timer, and bit 2 for a heap that is past its limit."
	(self bitAnd: 2) = 0 ifFalse: [ OutOfMemory signal: 'the heap has reached its limit' ]
]
