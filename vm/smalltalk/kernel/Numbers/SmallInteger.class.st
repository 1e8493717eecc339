"
An integer of 61 bits, held in the reference itself.
"
Class {
	#name : 'SmallInteger',
	#superclass : 'Integer',
	#type : 'immediate',
	#package : 'Numbers'
}

{ #category : 'constants' }
SmallInteger class >> maxVal [
	^ 1152921504606846975
]

{ #category : 'constants' }
SmallInteger class >> minVal [
	^ -1152921504606846976
]

{ #category : 'comparing' }
SmallInteger >> hash [
	^ self
]

{ #category : 'comparing' }
SmallInteger >> identityHash [
	^ self
]

{ #category : 'testing' }
SmallInteger >> isLarge [
	^ false
]

{ #category : 'sent by the VM' }
SmallInteger >> handleAsInterrupt [
	"My bit 1 stands for the timer, and bit 2 for a heap that is past its limit."

	(self anyMask: 1) ifTrue: [ Processor timerExpired ].
	(self anyMask: 2) ifTrue: [ OutOfMemory signal: 'the heap has reached its limit' ]
]
