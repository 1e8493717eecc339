"
A green thread. Its state is #new, #started, #terminating or #terminated. Unless it runs or is
suspended, it is in a queue: the scheduler's or a Semaphore's.
"
Class {
	#name : 'Process',
	#superclass : 'Object',
	#instVars : [ 'block', 'fiber', 'priority', 'queue', 'state', 'requests', 'signalled',
		'name', 'environment', 'failureAction' ],
	#package : 'Processes'
}

{ #category : 'instance creation' }
Process class >> forBlock: aBlock [
	^ self new setBlock: aBlock
]

{ #category : 'accessing' }
Process >> priority [
	^ priority
]

{ #category : 'accessing' }
Process >> priority: anInteger [
	(anInteger between: Processor lowestPriority and: Processor highestPriority) ifFalse: [
		^ self
			error: 'a priority lies between 10 and 80, and ' , anInteger printString
				, ' does not' ].
	Processor atomically: [
		| wasReady |
		wasReady := state ~~ #new and: [ queue notNil and: [ self isWaiting not ] ].
		wasReady ifTrue: [ Processor withdraw: self ].
		priority := anInteger.
		wasReady ifTrue: [ Processor makeReady: self ] ]
]

{ #category : 'accessing' }
Process >> name [
	^ name ifNil: [ self identityHash printString ]
]

{ #category : 'accessing' }
Process >> name: aString [
	name := aString
]

{ #category : 'accessing' }
Process >> environment [
	"The values of process-specific variables."

	^ environment ifNil: [ environment := IdentityDictionary new ]
]

{ #category : 'accessing' }
Process >> failureAction [
	^ failureAction
]

{ #category : 'accessing' }
Process >> failureAction: aBlock [
	"What to do with an unhandled exception before I end, instead of ending the program. Processes
	that I fork inherit it."

	failureAction := aBlock
]

{ #category : 'accessing' }
Process >> suspendingList [
	^ queue
]

{ #category : 'changing state' }
Process >> resume [
	self isTerminated ifTrue: [ ^ self error: 'a terminated process cannot be resumed' ].
	self ensureFiber.
	Processor atomically: [
		(queue isNil and: [ self isActiveProcess not ]) ifTrue: [ Processor makeReady: self ] ]
]

{ #category : 'changing state' }
Process >> suspend [
	Processor atomically: [
		Processor withdraw: self.
		self isActiveProcess ifTrue: [ Processor switchToNext ] ]
]

{ #category : 'changing state' }
Process >> terminate [
	"Run my pending ensure: blocks, and end."

	self isTerminating ifTrue: [ ^ self ].
	state == #new ifTrue: [ ^ self beTerminated ].
	state := #terminating.
	self isActiveProcess ifTrue: [ Unwinding everythingThen: [ self finish ] ].
	priority < Processor activePriority ifTrue: [ self priority: Processor activePriority ].
	self interruptWith: [ Unwinding everythingThen: [ self finish ] ]
]

{ #category : 'changing state' }
Process >> signalException: anException [
	self isActiveProcess ifTrue: [ ^ anException signal ].
	self isTerminated ifFalse: [ self ensureFiber; interruptWith: [ anException signal ] ]
]

{ #category : 'testing' }
Process >> isActiveProcess [
	^ self == Processor activeProcess
]

{ #category : 'testing' }
Process >> isSuspended [
	^ queue isNil and: [ self isActiveProcess not and: [ self isTerminated not ] ]
]

{ #category : 'testing' }
Process >> isTerminated [
	^ state == #terminated
]

{ #category : 'testing' }
Process >> isTerminating [
	^ state == #terminating or: [ self isTerminated ]
]

{ #category : 'printing' }
Process >> printOn: aStream [
	super printOn: aStream.
	aStream
		nextPut: $(;
		nextPutAll: self name;
		nextPut: $)
]

{ #category : 'sent by the VM' }
Process >> runFiber [
	Processor arrive.
	self runRequests.
	block value.
	self finish
]

{ #category : 'private' }
Process >> setBlock: aBlock [
	block := aBlock.
	state := #new.
	priority := Processor activePriority.
	failureAction := Processor activeProcess failureAction
]

{ #category : 'private' }
Process >> beMain [
	fiber := 0.
	state := #started.
	priority := Processor userSchedulingPriority.
	name := 'main'.
	requests := nil
]

{ #category : 'private' }
Process >> beTerminated [
	state := #terminated.
	block := nil
]

{ #category : 'private' }
Process >> fiber [
	^ fiber
]

{ #category : 'private' }
Process >> newFiber [
	<primitive: 680>
	^ OutOfMemory signal: 'there is no room for the stack of another process'
]

{ #category : 'private' }
Process >> ensureFiber [
	state == #new ifFalse: [ ^ self ].
	fiber := self newFiber.
	state := #started
]

{ #category : 'private' }
Process >> finish [
	Processor atomically: [
		self beTerminated.
		Processor switchToNext ]
]

{ #category : 'private' }
Process >> isWaiting [
	^ queue isKindOf: Semaphore
]

{ #category : 'private' }
Process >> waitIn: aQueue [
	queue := aQueue.
	aQueue addLast: self
]

{ #category : 'private' }
Process >> leaveQueue [
	queue ifNotNil: [ queue remove: self ].
	queue := nil
]

{ #category : 'private' }
Process >> request: aBlock [
	requests := (requests ifNil: [ #() ]) copyWith: aBlock
]

{ #category : 'private' }
Process >> runRequests [
	[ requests isNil ] whileFalse: [
		| next |
		next := requests first.
		requests := requests size > 1 ifTrue: [ requests allButFirst ].
		next value ]
]

{ #category : 'private' }
Process >> interruptWith: aBlock [
	"Make me evaluate the block at once, wherever I am."

	Processor atomically: [
		self request: aBlock.
		Processor
			withdraw: self;
			preempt;
			switchTo: self ]
]

{ #category : 'private' }
Process >> failWith: anException [
	anException announceCrash.
	failureAction ifNotNil: [
		failureAction value: anException.
		Unwinding everythingThen: [ self finish ] ].
	Stdio stderr print: (ErrorReport on: anException).
	Unwinding everythingThen: [ Processor abandon ]
]

{ #category : 'private' }
Process >> receiveSignal [
	signalled := true
]

{ #category : 'private' }
Process >> takeSignal [
	| had |
	had := signalled == true.
	signalled := false.
	^ had
]

{ #category : 'private' }
Process >> waitFirstIn: aQueue [
	queue := aQueue.
	aQueue addFirst: self
]
