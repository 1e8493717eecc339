"
A reentrant lock inside which a process can wait for a condition.
"
Class {
	#name : 'Monitor',
	#superclass : 'Object',
	#instVars : [ 'semaphore', 'owner', 'condition' ],
	#package : 'Processes'
}

{ #category : 'initialization' }
Monitor >> initialize [
	semaphore := Semaphore forMutualExclusion.
	condition := Semaphore new
]

{ #category : 'mutual exclusion' }
Monitor >> critical: aBlock [
	owner == Processor activeProcess ifTrue: [ ^ aBlock value ].
	^ [
		self enter.
		aBlock value ]
		ensure: [
			owner == Processor activeProcess ifTrue: [
				owner := nil.
				semaphore signal ] ]
]

{ #category : 'waiting' }
Monitor >> wait [
	self checkOwner.
	Processor atomically: [
		owner := nil.
		semaphore basicSignal.
		condition basicWait ].
	self enter
]

{ #category : 'waiting' }
Monitor >> waitUntil: aBlock [
	[ aBlock value ] whileFalse: [ self wait ]
]

{ #category : 'waiting' }
Monitor >> waitWhile: aBlock [
	[ aBlock value ] whileTrue: [ self wait ]
]

{ #category : 'waiting' }
Monitor >> signal [
	self checkOwner.
	condition isEmpty ifFalse: [ condition signal ]
]

{ #category : 'waiting' }
Monitor >> signalAll [
	self checkOwner.
	condition signalAll
]

{ #category : 'private' }
Monitor >> enter [
	semaphore waitThen: [ owner := Processor activeProcess ]
]

{ #category : 'private' }
Monitor >> checkOwner [
	owner == Processor activeProcess ifFalse: [
		self error: 'a monitor can be waited on or signalled only inside critical:' ]
]
