"
The class of Processor. The runnable process of the highest priority runs until it waits or yields,
or until one of a higher priority can run; it then keeps its turn, so timers never reorder equals.
The queues change only while busy is set, which keeps the timer out. Every switch happens then too,
and the process that is switched to clears it.
"
Class {
	#name : 'ProcessorScheduler',
	#superclass : 'Object',
	#instVars : [ 'activeProcess', 'mainProcess', 'ready', 'sleepers', 'busy' ],
	#package : 'Processes'
}

{ #category : 'accessing' }
ProcessorScheduler >> activeProcess [
	^ activeProcess ifNil: [ self start ]
]

{ #category : 'accessing' }
ProcessorScheduler >> activePriority [
	^ self activeProcess priority
]

{ #category : 'priorities' }
ProcessorScheduler >> lowestPriority [
	^ 10
]

{ #category : 'priorities' }
ProcessorScheduler >> systemBackgroundPriority [
	^ 20
]

{ #category : 'priorities' }
ProcessorScheduler >> userBackgroundPriority [
	^ 30
]

{ #category : 'priorities' }
ProcessorScheduler >> userSchedulingPriority [
	^ 40
]

{ #category : 'priorities' }
ProcessorScheduler >> userInterruptPriority [
	^ 50
]

{ #category : 'priorities' }
ProcessorScheduler >> lowIOPriority [
	^ 60
]

{ #category : 'priorities' }
ProcessorScheduler >> highIOPriority [
	^ 70
]

{ #category : 'priorities' }
ProcessorScheduler >> timingPriority [
	^ 80
]

{ #category : 'priorities' }
ProcessorScheduler >> highestPriority [
	^ 80
]

{ #category : 'scheduling' }
ProcessorScheduler >> yield [
	self atomically: [
		self makeReady: activeProcess.
		self switchToNext ]
]

{ #category : 'scheduling' }
ProcessorScheduler >> terminateActive [
	self activeProcess terminate
]

{ #category : 'scheduling' }
ProcessorScheduler >> atomically: aBlock [
	"Evaluate the block, which must not fail, without being preempted. Then let the right process
	run, and do what others have asked of this one."

	| result |
	self activeProcess.
	busy := true.
	result := aBlock value.
	(ready notEmpty and: [ self topPriority > activeProcess priority ]) ifTrue: [
		self preempt.
		self switchToNext ].
	busy := false.
	activeProcess runRequests.
	^ result
]

{ #category : 'sent by the VM' }
ProcessorScheduler >> timerExpired [
	busy == true
		ifTrue: [ self setTimer: 100000 ]
		ifFalse: [ self atomically: [ self wakeSleepers ] ]
]

{ #category : 'private' }
ProcessorScheduler >> start [
	ready := Dictionary new.
	sleepers := Heap new.
	^ activeProcess := mainProcess := Process new beMain
]

{ #category : 'private' }
ProcessorScheduler >> topPriority [
	| top |
	top := 0.
	ready keysDo: [ :each | top := top max: each ].
	^ top
]

{ #category : 'private' }
ProcessorScheduler >> queueAt: priority [
	^ ready at: priority ifAbsentPut: [ OrderedCollection new ]
]

{ #category : 'private' }
ProcessorScheduler >> makeReady: aProcess [
	aProcess waitIn: (self queueAt: aProcess priority)
]

{ #category : 'private' }
ProcessorScheduler >> withdraw: aProcess [
	"Take it out of whatever queue it is in."

	aProcess leaveQueue.
	(ready at: aProcess priority ifAbsent: [ ^ self ]) ifEmpty: [
		ready removeKey: aProcess priority ]
]

{ #category : 'private' }
ProcessorScheduler >> switchToNext [
	"The active process has been queued, or is suspended or ended."

	| next |
	[ ready isEmpty ] whileTrue: [ self idle ].
	next := (ready at: self topPriority) first.
	self withdraw: next.
	self switchTo: next
]

{ #category : 'private' }
ProcessorScheduler >> switchTo: aProcess [
	| previous |
	previous := activeProcess.
	previous == aProcess ifTrue: [ ^ self ].
	activeProcess := aProcess.
	self
		switchToFiber: aProcess fiber
		ending: (previous isTerminated and: [ previous ~~ mainProcess ])
]

{ #category : 'private' }
ProcessorScheduler >> arrive [
	"What a new process does in place of returning from a switch."

	busy := false
]

{ #category : 'private' }
ProcessorScheduler >> idle [
	self wakeSleepers.
	ready ifNotEmpty: [ ^ self ].
	sleepers ifNotEmpty: [
		^ self sleep: (sleepers first key - Time monotonicNanoseconds max: 0) ].
	mainProcess isTerminated ifTrue: [ Smalltalk exitSuccess ].
	self withdraw: mainProcess; makeReady: mainProcess.
	mainProcess request: [
		Deadlock signal: 'every process is waiting, and nothing can wake one' ]
]

{ #category : 'private' }
ProcessorScheduler >> signal: aSemaphore at: nanoseconds [
	"Answer a ticket for cancel:."

	^ self atomically: [
		| ticket |
		ticket := sleepers add: nanoseconds -> aSemaphore.
		self wakeSleepers.
		ticket ]
]

{ #category : 'private' }
ProcessorScheduler >> cancel: ticket [
	self atomically: [
		ticket value: nil.
		self wakeSleepers ]
]

{ #category : 'private' }
ProcessorScheduler >> wakeSleepers [
	| now |
	now := Time monotonicNanoseconds.
	[ sleepers notEmpty and: [ sleepers first key <= now or: [ sleepers first value isNil ] ] ]
		whileTrue: [
			sleepers removeFirst value ifNotNil: [ :semaphore | semaphore basicSignal ] ].
	self setTimer: (sleepers isEmpty ifTrue: [ 0 ] ifFalse: [ sleepers first key - now ])
]

{ #category : 'private' }
ProcessorScheduler >> abandon [
	"End what the host asked for. It may ask for more, which the main process then runs."

	self activeProcess.
	self withdraw: mainProcess.
	activeProcess == mainProcess ifFalse: [ activeProcess beTerminated ].
	activeProcess := mainProcess beMain.
	Smalltalk abandon
]

{ #category : 'private' }
ProcessorScheduler >> switchToFiber: number ending: aBoolean [
	<primitive: 681>
	^ self primitiveFailed
]

{ #category : 'private' }
ProcessorScheduler >> setTimer: nanoseconds [
	<primitive: 682>
	^ self setTimer: SmallInteger maxVal
]

{ #category : 'private' }
ProcessorScheduler >> sleep: nanoseconds [
	<primitive: 683>
	^ self sleep: SmallInteger maxVal
]

{ #category : 'private' }
ProcessorScheduler >> preempt [
	activeProcess waitFirstIn: (self queueAt: activeProcess priority)
]
