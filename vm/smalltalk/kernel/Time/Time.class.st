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

{ #category : 'clocks' }
Time class >> microsecondsSince: start [
	^ self microsecondClockValue - start
]

{ #category : 'instance creation' }
Time class >> hour: hour minute: minute [
	^ self hour: hour minute: minute second: 0
]

{ #category : 'instance creation' }
Time class >> hour: hour minute: minute second: second [
	^ self hour: hour minute: minute second: second nanoSecond: 0
]

{ #category : 'instance creation' }
Time class >> hour: hour minute: minute second: second nanoSecond: nanos [
	^ self seconds: hour * 60 + minute * 60 + second nanoSeconds: nanos
]

{ #category : 'instance creation' }
Time class >> seconds: seconds nanoSeconds: nanos [
	^ self basicNew setNanoseconds: (seconds * 1000000000 + nanos) rounded \\ 86400000000000
]

{ #category : 'instance creation' }
Time class >> fromSeconds: seconds [
	^ self seconds: seconds nanoSeconds: 0
]

{ #category : 'instance creation' }
Time class >> now [
	^ DateAndTime now asTime
]

{ #category : 'instance creation' }
Time class >> current [
	^ self now
]

{ #category : 'instance creation' }
Time class >> midnight [
	^ self fromSeconds: 0
]

{ #category : 'instance creation' }
Time class >> noon [
	^ self hour: 12 minute: 0
]

{ #category : 'instance creation' }
Time class >> fromString: aString [
	"As in 14:05, 14:05:30.25 or 2:05 pm."

	| form numbers hour |
	form := '\s*(\d\d?)(?::([0-5]\d)(?::([0-5]\d)(\.\d+)?)?)?\s*([ap]m)?\s*' asRegexIgnoringCase.
	(form matches: aString) ifFalse: [
		^ DateError signal: aString printString , ' is not a time' ].
	numbers := (2 to: 5) collect: [ :i |
		('0' , ((form subexpression: i) ifNil: [ '' ]) , 's') asNumber asFraction ].
	hour := numbers first.
	hour > ((form subexpression: 6) ifNil: [ 23 ] ifNotNil: [ 12 ]) ifTrue: [
		^ DateError signal: aString printString , ' is not a time' ].
	(form subexpression: 6) ifNotNil: [ :half |
		hour := hour \\ 12 + ((half sameAs: 'pm') asBit * 12) ].
	^ self hour: hour minute: numbers second second: numbers third + numbers fourth
]

{ #category : 'instance creation' }
Time class >> readFrom: aStream [
	^ self fromString: (aStream nextMatchOf: '\s*\d+(:\d+)*(\.\d+)?(\s*[ap]m)?')
]

{ #category : 'instance creation' }
Time class >> nowUTC [
	^ DateAndTime now asUTC asTime
]

{ #category : 'accessing' }
Time >> hour [
	^ self asDuration hours
]

{ #category : 'accessing' }
Time >> hour24 [
	^ self hour
]

{ #category : 'accessing' }
Time >> hour12 [
	^ self hour - 1 \\ 12 + 1
]

{ #category : 'accessing' }
Time >> hours [
	^ self hour
]

{ #category : 'accessing' }
Time >> minute [
	^ self asDuration minutes
]

{ #category : 'accessing' }
Time >> minutes [
	^ self minute
]

{ #category : 'accessing' }
Time >> second [
	^ self asDuration seconds
]

{ #category : 'accessing' }
Time >> seconds [
	^ self second
]

{ #category : 'accessing' }
Time >> nanoSecond [
	^ self asDuration nanoSeconds
]

{ #category : 'accessing' }
Time >> meridianAbbreviation [
	^ self hour < 12 ifTrue: [ 'AM' ] ifFalse: [ 'PM' ]
]

{ #category : 'arithmetic' }
Time >> addSeconds: count [
	^ Time seconds: count nanoSeconds: nanoseconds
]

{ #category : 'arithmetic' }
Time >> addTime: aTime [
	^ self addSeconds: aTime asSeconds
]

{ #category : 'arithmetic' }
Time >> subtractTime: aTime [
	^ self addSeconds: aTime asSeconds negated
]

{ #category : 'comparing' }
Time >> < aTime [
	^ nanoseconds < aTime asNanoSeconds
]

{ #category : 'comparing' }
Time >> = anObject [
	^ self class == anObject class and: [ nanoseconds = anObject asNanoSeconds ]
]

{ #category : 'comparing' }
Time >> hash [
	^ nanoseconds hash
]

{ #category : 'converting' }
Time >> asTime [
	^ self
]

{ #category : 'converting' }
Time >> asSeconds [
	^ self asDuration asSeconds
]

{ #category : 'converting' }
Time >> asMilliSeconds [
	^ self asDuration asMilliSeconds
]

{ #category : 'converting' }
Time >> asNanoSeconds [
	^ nanoseconds
]

{ #category : 'converting' }
Time >> asDuration [
	^ nanoseconds nanoSeconds
]

{ #category : 'printing' }
Time >> printOn: aStream [
	self print24: false showSeconds: (self second > 0 or: [ self nanoSecond > 0 ]) on: aStream
]

{ #category : 'printing' }
Time >> print24 [
	^ String streamContents: [ :stream | self print24: true on: stream ]
]

{ #category : 'printing' }
Time >> print24: is24 on: aStream [
	self print24: is24 showSeconds: true on: aStream
]

{ #category : 'printing' }
Time >> print24: is24 showSeconds: showsSeconds on: aStream [
	aStream
		nextPutAll: (is24
			ifTrue: [ self hour asTwoCharacterString ]
			ifFalse: [ self hour12 printString ]);
		nextPut: $:;
		nextPutAll: self minute asTwoCharacterString.
	showsSeconds ifTrue: [
		aStream nextPut: $:; nextPutAll: self second asTwoCharacterString.
		self asDuration printFractionOn: aStream ].
	is24 ifFalse: [ aStream space; nextPutAll: self meridianAbbreviation asLowercase ]
]

{ #category : 'private' }
Time >> setNanoseconds: anInteger [
	nanoseconds := anInteger
]
