"
A time of day. My class side has the clocks.
"
Class {
	#name : 'Time',
	#superclass : 'Magnitude',
	#instVars : [ 'seconds', 'nanos' ],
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
	^ self basicNew seconds: seconds nanoSeconds: nanos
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
	form := '\s*([01]?\d|2[0-3])(?::?([0-5]\d)(?::?([0-5]\d)(\.\d+)?)?)?\s*([ap]m)?\s*'
		asRegexIgnoringCase.
	(form matches: aString) ifFalse: [ ^ DateError signal: aString printString , ' is not a time' ].
	numbers := (2 to: 5) collect: [ :i |
		('0' , ((form subexpression: i) ifNil: [ '' ]) , 's') asNumber asFraction ].
	hour := numbers first.
	(form subexpression: 6) ifNotNil: [ :half |
		hour <= 12 ifTrue: [ hour := hour \\ 12 + ((half sameAs: 'pm') asBit * 12) ] ].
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

{ #category : 'instance creation' }
Time class >> seconds: count [
	^ self fromSeconds: count
]

{ #category : 'instance creation' }
Time class >> nowLocal [
	^ self now
]

{ #category : 'instance creation' }
Time class >> hour: hour minute: minute second: second nano: nanos [
	^ self hour: hour minute: minute second: second nanoSecond: nanos
]

{ #category : 'instance creation' }
Time class >> new [
	^ self midnight
]

{ #category : 'accessing' }
Time >> hour [
	^ seconds // 3600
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
	^ seconds // 60 \\ 60
]

{ #category : 'accessing' }
Time >> minutes [
	^ self minute
]

{ #category : 'accessing' }
Time >> second [
	^ seconds \\ 60
]

{ #category : 'accessing' }
Time >> seconds [
	^ self second
]

{ #category : 'accessing' }
Time >> nanoSecond [
	^ nanos
]

{ #category : 'accessing' }
Time >> meridianAbbreviation [
	^ self hour < 12 ifTrue: [ 'AM' ] ifFalse: [ 'PM' ]
]

{ #category : 'accessing' }
Time >> nanoSeconds [
	^ nanos
]

{ #category : 'arithmetic' }
Time >> addSeconds: count [
	^ Time seconds: count nanoSeconds: self asNanoSeconds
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
	^ self asNanoSeconds < aTime asNanoSeconds
]

{ #category : 'comparing' }
Time >> = anObject [
	^ self class == anObject class and: [ self asNanoSeconds = anObject asNanoSeconds ]
]

{ #category : 'comparing' }
Time >> hash [
	^ self asNanoSeconds hash
]

{ #category : 'converting' }
Time >> asTime [
	^ self
]

{ #category : 'converting' }
Time >> asSeconds [
	^ seconds
]

{ #category : 'converting' }
Time >> asMilliSeconds [
	^ self asDuration asMilliSeconds
]

{ #category : 'converting' }
Time >> asNanoSeconds [
	^ seconds * 1000000000 + nanos
]

{ #category : 'converting' }
Time >> asDuration [
	^ self asNanoSeconds nanoSeconds
]

{ #category : 'converting' }
Time >> asDate [
	^ Date today
]

{ #category : 'converting' }
Time >> asDateAndTime [
	^ DateAndTime date: Date today time: self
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

{ #category : 'printing' }
Time >> hhmm24 [
	^ self hour asTwoCharacterString , self minute asTwoCharacterString
]

{ #category : 'printing' }
Time >> printMinutes [
	^ String streamContents: [ :stream | self print24: false showSeconds: false on: stream ]
]

{ #category : 'printing' }
Time >> storeOn: aStream [
	aStream print: self print24; nextPutAll: ' asTime'
]

{ #category : 'private' }
Time >> seconds: secondCount nanoSeconds: nanoCount [
	| total |
	total := (secondCount * 1000000000 + nanoCount) rounded \\ 86400000000000.
	seconds := total // 1000000000.
	nanos := total \\ 1000000000
]
