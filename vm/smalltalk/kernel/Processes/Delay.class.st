"
Makes the active process wait for some time while others run.
"
Class {
	#name : 'Delay',
	#superclass : 'Object',
	#instVars : [ 'duration' ],
	#package : 'Processes'
}

{ #category : 'instance creation' }
Delay class >> forDuration: aDuration [
	^ self new setDuration: aDuration
]

{ #category : 'instance creation' }
Delay class >> forSeconds: count [
	^ self forDuration: count seconds
]

{ #category : 'instance creation' }
Delay class >> forMilliseconds: count [
	^ self forDuration: count milliSeconds
]

{ #category : 'accessing' }
Delay >> delayDuration [
	^ duration asMilliSeconds
]

{ #category : 'waiting' }
Delay >> wait [
	| semaphore ticket |
	duration isZero ifTrue: [ ^ Processor yield ].
	semaphore := Semaphore new.
	ticket := Processor signal: semaphore at: Time monotonicNanoseconds + duration asNanoSeconds.
	[ semaphore wait ] ifCurtailed: [ Processor cancel: ticket ]
]

{ #category : 'private' }
Delay >> setDuration: aDuration [
	aDuration negative ifTrue: [ ^ self error: 'a delay cannot be negative' ].
	duration := aDuration
]
