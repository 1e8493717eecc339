"
Counts signals, and makes processes wait for them in the order of their arrival.
"
Class {
	#name : 'Semaphore',
	#superclass : 'Object',
	#instVars : [ 'excessSignals', 'waiting' ],
	#package : 'Processes'
}

{ #category : 'instance creation' }
Semaphore class >> forMutualExclusion [
	^ self new signal
]

{ #category : 'initialization' }
Semaphore >> initialize [
	excessSignals := 0.
	waiting := OrderedCollection new
]

{ #category : 'communication' }
Semaphore >> signal [
	Processor atomically: [ self basicSignal ]
]

{ #category : 'communication' }
Semaphore >> signalAll [
	Processor atomically: [ [ waiting isEmpty ] whileFalse: [ self basicSignal ] ]
]

{ #category : 'communication' }
Semaphore >> wait [
	"A process that is woken without a signal, by resume or an exception, waits again."

	self waitThen: [ ]
]

{ #category : 'communication' }
Semaphore >> wait: aDuration [
	"Answer whether the time ran out first."

	| signalled |
	self consumeSignal ifTrue: [ ^ false ].
	signalled := false.
	[ self waitThen: [ signalled := true ] ] valueWithin: aDuration onTimeout: [ nil ].
	^ signalled not
]

{ #category : 'communication' }
Semaphore >> waitTimeoutMilliseconds: count [
	^ self wait: count milliSeconds
]

{ #category : 'communication' }
Semaphore >> waitTimeoutMSecs: count [
	^ self wait: count milliSeconds
]

{ #category : 'communication' }
Semaphore >> waitTimeoutSeconds: count [
	^ self wait: count seconds
]

{ #category : 'communication' }
Semaphore >> wait: aDuration onCompletion: doneBlock onTimeout: timeoutBlock [
	^ (self wait: aDuration) ifTrue: [ timeoutBlock value ] ifFalse: [ doneBlock value ]
]

{ #category : 'communication' }
Semaphore >> consumeSignal [
	"Take a signal if there is one, and answer whether there was."

	^ Processor atomically: [
		excessSignals > 0 and: [
			excessSignals := excessSignals - 1.
			true ] ]
]

{ #category : 'communication' }
Semaphore >> consumeAllSignals [
	excessSignals := 0
]

{ #category : 'communication' }
Semaphore >> critical: aBlock [
	| entered |
	entered := false.
	^ [
		self waitThen: [ entered := true ].
		aBlock value ] ensure: [ entered ifTrue: [ self signal ] ]
]

{ #category : 'communication' }
Semaphore >> critical: aBlock ifLocked: lockedBlock [
	self consumeSignal ifFalse: [ ^ lockedBlock value ].
	^ aBlock ensure: [ self signal ]
]

{ #category : 'accessing' }
Semaphore >> excessSignals [
	^ excessSignals
]

{ #category : 'accessing' }
Semaphore >> size [
	^ waiting size
]

{ #category : 'testing' }
Semaphore >> isEmpty [
	^ waiting isEmpty
]

{ #category : 'testing' }
Semaphore >> isSignaled [
	^ excessSignals > 0
]

{ #category : 'waiting' }
Semaphore >> waitTimeoutSeconds: count onCompletion: doneBlock onTimeout: timeoutBlock [
	^ self wait: count seconds onCompletion: doneBlock onTimeout: timeoutBlock
]

{ #category : 'private' }
Semaphore >> basicSignal [
	| process |
	waiting isEmpty ifTrue: [ ^ excessSignals := excessSignals + 1 ].
	process := waiting first.
	process leaveQueue; receiveSignal.
	Processor makeReady: process
]

{ #category : 'private' }
Semaphore >> waitThen: aBlock [
	"The block is evaluated in the same atomic step in which the signal is taken."

	[
		Processor atomically: [
			(self basicWait) and: [
				aBlock value.
				true ] ] ] whileFalse
]

{ #category : 'private' }
Semaphore >> basicWait [
	"Answer whether a signal was taken."

	excessSignals > 0 ifTrue: [
		excessSignals := excessSignals - 1.
		^ true ].
	Processor activeProcess waitIn: self.
	Processor switchToNext.
	^ Processor activeProcess takeSignal
]

{ #category : 'private' }
Semaphore >> addLast: aProcess [
	waiting addLast: aProcess
]

{ #category : 'private' }
Semaphore >> remove: aProcess [
	waiting remove: aProcess
]
