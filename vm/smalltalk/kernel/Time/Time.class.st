"
A time of day. My class side has the clocks.
"
Class {
	#name : 'Time',
	#superclass : 'Magnitude',
	#instVars : [ 'nanoseconds' ],
	#package : 'Time'
}

{ #category : 'clocks' }
Time class >> primUTCMicrosecondsClock [
	"Since the start of 1901."

	<primitive: 240>
]

{ #category : 'clocks' }
Time class >> microsecondClockValue [
	^ self primUTCMicrosecondsClock
]

{ #category : 'clocks' }
Time class >> millisecondClockValue [
	^ self monotonicNanoseconds // 1000000
]

{ #category : 'clocks' }
Time class >> monotonicNanoseconds [
	"Since some fixed moment. It never goes back."

	<primitive: 740>
]

{ #category : 'clocks' }
Time class >> totalSeconds [
	^ self primUTCMicrosecondsClock // 1000000
]

{ #category : 'clocks' }
Time class >> millisecondsSince: start [
	^ self millisecondClockValue - start
]

{ #category : 'clocks' }
Time class >> millisecondsToRun: aBlock [
	^ aBlock timeToRun asMilliSeconds
]

{ #category : 'clocks' }
Time class >> microsecondsToRun: aBlock [
	^ aBlock timeToRun asMicroseconds
]
