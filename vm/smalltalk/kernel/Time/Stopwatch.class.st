"
Adds up the time between each activate and the next suspend.
"
Class {
	#name : 'Stopwatch',
	#superclass : 'Object',
	#instVars : [ 'elapsed', 'startedAt' ],
	#package : 'Time'
}

{ #category : 'running' }
Stopwatch >> initialize [
	self reset
]

{ #category : 'running' }
Stopwatch >> reset [
	elapsed := 0.
	startedAt := nil
]

{ #category : 'running' }
Stopwatch >> activate [
	startedAt ifNil: [ startedAt := Time monotonicNanoseconds ]
]

{ #category : 'running' }
Stopwatch >> reActivate [
	self suspend; activate
]

{ #category : 'running' }
Stopwatch >> suspend [
	elapsed := self duration asNanoSeconds.
	startedAt := nil
]

{ #category : 'accessing' }
Stopwatch >> isActive [
	^ startedAt notNil
]

{ #category : 'accessing' }
Stopwatch >> isSuspended [
	^ startedAt isNil
]

{ #category : 'accessing' }
Stopwatch >> duration [
	^ (elapsed + (startedAt ifNil: [
		0 ] ifNotNil: [ Time monotonicNanoseconds - startedAt ])) nanoSeconds
]
