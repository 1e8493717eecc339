"
A moment, and the offset from UTC at which it is shown. Without one given, that is the host's at
that moment. The moment is kept as the Duration since 1970 began in UTC.
"
Class {
	#name : 'DateAndTime',
	#superclass : 'Magnitude',
	#instVars : [ 'sinceEpoch', 'offset' ],
	#package : 'Time'
}

{ #category : 'instance creation' }
DateAndTime class >> now [
	^ self fromUnixTime: Time primUTCMicrosecondsClock / 1000000 - 2177452800
]

{ #category : 'instance creation' }
DateAndTime class >> current [
	^ self now
]

{ #category : 'instance creation' }
DateAndTime class >> today [
	^ self now midnight
]

{ #category : 'instance creation' }
DateAndTime class >> epoch [
	^ self year: 1901 month: 1 day: 1 offset: 0 seconds
]

{ #category : 'instance creation' }
DateAndTime class >> unixEpoch [
	^ self sinceEpoch: 0 seconds offset: 0 seconds
]

{ #category : 'instance creation' }
DateAndTime class >> fromUnixTime: seconds [
	^ self sinceEpoch: seconds seconds offset: (self offsetAt: seconds floor) seconds
]

{ #category : 'instance creation' }
DateAndTime class >> fromSeconds: seconds [
	"Since the start of 1901 in UTC."

	^ self fromUnixTime: seconds - 2177452800
]

{ #category : 'instance creation' }
DateAndTime class >> date: aDate time: aTime [
	| local |
	local := (self date: aDate time: aTime offset: 0 seconds) asUnixTime.
	^ self
		date: aDate
		time: aTime
		offset: (self offsetAt: local - (self offsetAt: local)) seconds
]

{ #category : 'instance creation' }
DateAndTime class >> date: aDate time: aTime offset: offset [
	^ self
		sinceEpoch: (aDate julianDayNumber - 2440588) days + aTime asDuration - offset
		offset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day [
	^ self year: year month: month day: day hour: 0 minute: 0
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day offset: offset [
	^ self year: year month: month day: day hour: 0 minute: 0 second: 0 offset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day hour: hour minute: minute [
	^ self year: year month: month day: day hour: hour minute: minute second: 0
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day hour: hour minute: minute offset: offset [
	^ self year: year month: month day: day hour: hour minute: minute second: 0 offset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second [
	| local |
	local := self
		year: year
		month: month
		day: day
		hour: hour
		minute: minute
		second: second
		offset: 0 seconds.
	^ self date: local asDate time: local asTime
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second offset: offset [
	^ self
		year: year
		month: month
		day: day
		hour: hour
		minute: minute
		second: second
		nanoSecond: 0
		offset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second nanoSecond: nanos offset: offset [
	^ (self date: (Date year: year month: month day: day) time: Time midnight offset: offset)
		+ (Duration days: 0 hours: hour minutes: minute seconds: second nanoSeconds: nanos)
]

{ #category : 'instance creation' }
DateAndTime class >> fromString: aString [
	"A date, then perhaps a time, then perhaps Z or an offset, as in ISO 8601."

	| form date time |
	form := '\s*(.*?\d)(?:[T ]\s*(\d\d?:[\d:.]+(?:\s*[apAP][mM])?)\s*(?:(Z)|([-+])(\d\d):?(\d\d)?)?)?\s*' asRegex.
	(form matches: aString) ifFalse: [
		^ DateError signal: aString printString , ' is not a date and time' ].
	date := Date fromString: (form subexpression: 2).
	time := Time fromString: ((form subexpression: 3) ifNil: [ '0' ]).
	(form subexpression: 4) ifNotNil: [ ^ self date: date time: time offset: 0 seconds ].
	(form subexpression: 5) ifNil: [ ^ self date: date time: time ].
	^ self
		date: date
		time: time
		offset: ((form subexpression: 6) asNumber hours
			+ ((form subexpression: 7) ifNil: [ 0 ]) asNumber minutes)
			* ((form subexpression: 5) , '1') asNumber
]

{ #category : 'instance creation' }
DateAndTime class >> readFrom: aStream [
	^ self
		fromString: (aStream
			nextMatchOf: '\s*(\d+|\pL+)\W+(\d+|\pL+)\W+\d+([T ]\d+:[\d:.]+(\s*[ap]m)?(Z|[-+]\d\d:?(\d\d)?)?)?')
]

{ #category : 'instance creation' }
DateAndTime class >> midnight [
	^ self today
]

{ #category : 'instance creation' }
DateAndTime class >> tomorrow [
	^ Date tomorrow asDateAndTime
]

{ #category : 'instance creation' }
DateAndTime class >> yesterday [
	^ Date yesterday asDateAndTime
]

{ #category : 'instance creation' }
DateAndTime class >> year: year day: dayOfYear [
	^ (Date year: year day: dayOfYear) asDateAndTime
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month [
	^ self year: year month: month day: 1
]

{ #category : 'time zones' }
DateAndTime class >> localOffset [
	^ self now offset
]

{ #category : 'private' }
DateAndTime class >> sinceEpoch: aDuration offset: offset [
	^ self basicNew setSinceEpoch: aDuration offset: offset asDuration
]

{ #category : 'private' }
DateAndTime class >> offsetAt: unixTime [
	<primitive: 749>
	^ 0
]

{ #category : 'accessing' }
DateAndTime >> offset [
	^ offset
]

{ #category : 'accessing' }
DateAndTime >> offset: aDuration [
	"The same moment, shown at another offset."

	^ self class sinceEpoch: sinceEpoch offset: aDuration
]

{ #category : 'accessing' }
DateAndTime >> translateTo: aDuration [
	"The same reading of the clock, at another offset."

	^ self class date: self asDate time: self asTime offset: aDuration asDuration
]

{ #category : 'accessing' }
DateAndTime >> year [
	^ self asDate year
]

{ #category : 'accessing' }
DateAndTime >> month [
	^ self asDate monthIndex
]

{ #category : 'accessing' }
DateAndTime >> monthIndex [
	^ self month
]

{ #category : 'accessing' }
DateAndTime >> monthName [
	^ self asDate monthName
]

{ #category : 'accessing' }
DateAndTime >> monthAbbreviation [
	^ self asDate monthAbbreviation
]

{ #category : 'accessing' }
DateAndTime >> dayOfMonth [
	^ self asDate dayOfMonth
]

{ #category : 'accessing' }
DateAndTime >> dayOfYear [
	^ self asDate dayOfYear
]

{ #category : 'accessing' }
DateAndTime >> day [
	^ self dayOfYear
]

{ #category : 'accessing' }
DateAndTime >> dayOfWeek [
	^ self asDate dayOfWeek
]

{ #category : 'accessing' }
DateAndTime >> dayOfWeekName [
	^ self asDate dayOfWeekName
]

{ #category : 'accessing' }
DateAndTime >> dayOfWeekAbbreviation [
	^ self asDate dayOfWeekAbbreviation
]

{ #category : 'accessing' }
DateAndTime >> daysInMonth [
	^ self asDate daysInMonth
]

{ #category : 'accessing' }
DateAndTime >> daysInYear [
	^ self asDate daysInYear
]

{ #category : 'accessing' }
DateAndTime >> isLeapYear [
	^ self asDate isLeapYear
]

{ #category : 'accessing' }
DateAndTime >> julianDayNumber [
	^ self asDate julianDayNumber
]

{ #category : 'accessing' }
DateAndTime >> dayMonthYearDo: aBlock [
	^ self asDate dayMonthYearDo: aBlock
]

{ #category : 'accessing' }
DateAndTime >> hour [
	^ self asTime hour
]

{ #category : 'accessing' }
DateAndTime >> hour24 [
	^ self hour
]

{ #category : 'accessing' }
DateAndTime >> hour12 [
	^ self asTime hour12
]

{ #category : 'accessing' }
DateAndTime >> hours [
	^ self hour
]

{ #category : 'accessing' }
DateAndTime >> minute [
	^ self asTime minute
]

{ #category : 'accessing' }
DateAndTime >> minutes [
	^ self minute
]

{ #category : 'accessing' }
DateAndTime >> second [
	^ self asTime second
]

{ #category : 'accessing' }
DateAndTime >> seconds [
	^ self second
]

{ #category : 'accessing' }
DateAndTime >> nanoSecond [
	^ self asTime nanoSecond
]

{ #category : 'accessing' }
DateAndTime >> translateToUTC [
	^ self translateTo: 0 seconds
]

{ #category : 'arithmetic' }
DateAndTime >> + aDuration [
	^ self class sinceEpoch: sinceEpoch + aDuration offset: offset
]

{ #category : 'arithmetic' }
DateAndTime >> - other [
	^ (other respondsTo: #asDateAndTime)
		ifTrue: [ sinceEpoch - other asDateAndTime sinceEpoch ]
		ifFalse: [ self + other negated ]
]

{ #category : 'arithmetic' }
DateAndTime >> midnight [
	^ self - self asTime asDuration
]

{ #category : 'arithmetic' }
DateAndTime >> noon [
	^ self midnight + 12 hours
]

{ #category : 'arithmetic' }
DateAndTime >> truncated [
	^ self - self nanoSecond nanoSeconds
]

{ #category : 'arithmetic' }
DateAndTime >> rounded [
	^ (self + 500 milliSeconds) truncated
]

{ #category : 'comparing' }
DateAndTime >> < other [
	^ sinceEpoch < other asDateAndTime sinceEpoch
]

{ #category : 'comparing' }
DateAndTime >> = anObject [
	^ self class == anObject class and: [ sinceEpoch = anObject sinceEpoch ]
]

{ #category : 'comparing' }
DateAndTime >> hash [
	^ sinceEpoch hash
]

{ #category : 'converting' }
DateAndTime >> asDateAndTime [
	^ self
]

{ #category : 'converting' }
DateAndTime >> asDate [
	^ Date julianDayNumber: 2440588 + (sinceEpoch + offset // 1 day)
]

{ #category : 'converting' }
DateAndTime >> asTime [
	^ Time seconds: 0 nanoSeconds: (sinceEpoch + offset) asNanoSeconds
]

{ #category : 'converting' }
DateAndTime >> asUTC [
	^ self offset: 0 seconds
]

{ #category : 'converting' }
DateAndTime >> asLocal [
	^ self class fromUnixTime: sinceEpoch totalSeconds
]

{ #category : 'converting' }
DateAndTime >> asUnixTime [
	^ sinceEpoch // 1 second
]

{ #category : 'converting' }
DateAndTime >> asSeconds [
	^ self asUnixTime + 2177452800
]

{ #category : 'converting' }
DateAndTime >> asMonth [
	^ self asDate month
]

{ #category : 'converting' }
DateAndTime >> asYear [
	^ self asDate asYear
]

{ #category : 'printing' }
DateAndTime >> printOn: aStream [
	self printYMDOn: aStream.
	aStream nextPut: $T.
	self asTime print24: true on: aStream.
	aStream
		nextPut: (offset negative ifTrue: [ $- ] ifFalse: [ $+ ]);
		nextPutAll: offset abs hours asTwoCharacterString;
		nextPut: $:;
		nextPutAll: offset abs minutes asTwoCharacterString
]

{ #category : 'printing' }
DateAndTime >> printYMDOn: aStream [
	aStream nextPutAll: self asDate yyyymmdd
]

{ #category : 'printing' }
DateAndTime >> printHMSOn: aStream [
	self truncated asTime print24: true on: aStream
]

{ #category : 'printing' }
DateAndTime >> printOn: aStream withLeadingSpace: hasSpace [
	hasSpace ifTrue: [ aStream space ].
	self printOn: aStream
]

{ #category : 'private' }
DateAndTime >> sinceEpoch [
	^ sinceEpoch
]

{ #category : 'private' }
DateAndTime >> setSinceEpoch: aDuration offset: anOffset [
	sinceEpoch := aDuration.
	offset := anOffset
]
