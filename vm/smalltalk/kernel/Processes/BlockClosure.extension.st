Extension { #name : 'BlockClosure' }

{ #category : '*Processes' }
BlockClosure >> newProcess [
	^ Process forBlock: self
]

{ #category : '*Processes' }
BlockClosure >> newProcessWith: arguments [
	^ [ self valueWithArguments: arguments ] newProcess
]

{ #category : '*Processes' }
BlockClosure >> fork [
	^ self newProcess resume
]

{ #category : '*Processes' }
BlockClosure >> forkAt: priority [
	^ self newProcess priority: priority; resume
]

{ #category : '*Processes' }
BlockClosure >> forkNamed: aString [
	^ self newProcess name: aString; resume
]

{ #category : '*Processes' }
BlockClosure >> forkAt: priority named: aString [
	^ self newProcess
		priority: priority;
		name: aString;
		resume
]

{ #category : '*Processes' }
BlockClosure >> forkAndWait [
	| done |
	done := Semaphore new.
	[ self ensure: [ done signal ] ] fork.
	done wait
]

{ #category : '*Processes' }
BlockClosure >> valueAt: priority [
	| process old |
	process := Processor activeProcess.
	old := process priority.
	^ [
		process priority: priority.
		self value ] ensure: [ process priority: old ]
]

{ #category : '*Processes' }
BlockClosure >> valueUnpreemptively [
	^ self valueAt: Processor highestPriority
]

{ #category : '*Processes' }
BlockClosure >> valueUninterruptably [
	^ self valueUnpreemptively
]

{ #category : '*Processes' }
BlockClosure >> valueWithin: aDuration onTimeout: timeoutBlock [
	| process timeout watchdog |
	aDuration strictlyPositive ifFalse: [ ^ timeoutBlock value ].
	process := Processor activeProcess.
	timeout := TimedOut new.
	[
		^ [
			watchdog := [
				aDuration wait.
				process signalException: timeout ] newProcess.
			watchdog priority: Processor timingPriority; resume.
			self value ] ensure: [ watchdog ifNotNil: [ watchdog terminate ] ] ]
		on: TimedOut
		do: [ :each | each == timeout ifFalse: [ each pass ] ].
	^ timeoutBlock value
]

{ #category : '*Processes' }
BlockClosure >> valueAfterWaiting: aDuration [
	^ [
		aDuration wait.
		self value ] fork
]

{ #category : '*Processes' }
BlockClosure >> valueWithinMilliseconds: count onTimeout: aBlock [
	^ self valueWithin: count milliSeconds onTimeout: aBlock
]
