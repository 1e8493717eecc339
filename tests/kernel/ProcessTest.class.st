"
Scheduling. Nothing here depends on how long a delay really takes.
"
Class {
	#name : 'ProcessTest',
	#superclass : 'TestCase',
	#instVars : [ 'log' ],
	#package : 'Kernel-Tests'
}

{ #category : 'running' }
ProcessTest >> setUp [
	log := OrderedCollection new
]

{ #category : 'tests' }
ProcessTest >> testPriorities [
	[ log add: #same ] fork.
	[ log add: #higher ] forkAt: Processor activePriority + 1.
	log add: #main.
	Processor yield.
	self assert: log asArray equals: #(higher main same)
]

{ #category : 'tests' }
ProcessTest >> testSemaphoreIsFair [
	| gate |
	gate := Semaphore new.
	1 to: 3 do: [ :i |
		[
			gate wait.
			log add: i ] forkAt: Processor activePriority + 1 ].
	4 timesRepeat: [ gate signal ].
	self assert: log asArray equals: #(1 2 3).
	self assert: gate excessSignals equals: 1
]

{ #category : 'tests' }
ProcessTest >> testTerminateRunsCleanupsAndFreesLocks [
	| lock process |
	lock := Mutex new.
	process := [
		[ lock critical: [ lock critical: [ Semaphore new wait ] ] ] ensure: [
			log add: #cleaned ] ] fork.
	Processor yield.
	process terminate.
	self assert: process isTerminated.
	lock critical: [ log add: #entered ].
	self assert: log asArray equals: #(cleaned entered)
]

{ #category : 'tests' }
ProcessTest >> testTerminateBeforeFirstRun [
	[ log add: #ran ] fork terminate.
	[ log add: #ran ] newProcess terminate.
	Processor yield.
	self assertEmpty: log
]

{ #category : 'tests' }
ProcessTest >> testSuspendAndResume [
	| process |
	process := [
		log add: 1.
		Processor activeProcess suspend.
		log add: 3 ] forkAt: Processor activePriority + 1.
	log add: 2.
	self assert: process isSuspended.
	process resume.
	self assert: log asArray equals: #(1 2 3)
]

{ #category : 'tests' }
ProcessTest >> testTimerPreemptsALoop [
	| done |
	done := false.
	[
		1 milliSecond wait.
		done := true ] forkAt: Processor activePriority + 1.
	[ done ] whileFalse.
	self
		assert: ([ [ true ] whileTrue ] valueWithin: 2 milliSeconds onTimeout: [ #late ])
		equals: #late.
	self assert: ([ #early ] valueWithin: 1 hour onTimeout: [ #late ]) equals: #early
]

{ #category : 'tests' }
ProcessTest >> testWaitWithTimeout [
	| gate |
	gate := Semaphore new.
	self assert: (gate wait: 1 milliSecond).
	[ gate signal ] fork.
	self deny: (gate wait: 1 hour).
	self assert: gate isEmpty
]

{ #category : 'tests' }
ProcessTest >> testSharedQueue [
	| queue |
	queue := SharedQueue new.
	[ 1 to: 3 do: [ :i | queue nextPut: i ] ] forkAt: Processor activePriority - 1.
	self assert: ((1 to: 3) collect: [ :i | queue next ]) equals: #(1 2 3).
	self assert: queue nextOrNil isNil
]

{ #category : 'tests' }
ProcessTest >> testMonitor [
	| monitor |
	monitor := Monitor new.
	[
		monitor critical: [
			log add: #produced.
			monitor signal ] ] fork.
	monitor critical: [
		monitor waitUntil: [ log notEmpty ].
		log add: #consumed ].
	self assert: log asArray equals: #(produced consumed)
]

{ #category : 'tests' }
ProcessTest >> testDeadlockIsAnError [
	self should: [ Semaphore new wait ] raise: Deadlock
]

{ #category : 'tests' }
ProcessTest >> testDynamicVariable [
	DynamicVariable value: 1 during: [
		[ log add: DynamicVariable value ] forkAndWait.
		log add: DynamicVariable value ].
	self assert: (log add: DynamicVariable value; asArray) equals: #(nil 1 nil)
]

{ #category : 'tests' }
ProcessTest >> testBenchForCountsItsRuns [
	| count result |
	count := 0.
	result := [ count := count + 1 ] benchFor: 2 milliSeconds.
	self assert: result iterations equals: count.
	self assert: result elapsedTime >= 2 milliSeconds.
	self assert: result frequency * result elapsedTime totalSeconds closeTo: count
]
