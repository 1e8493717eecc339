"
A moment, to the nanosecond, and the offset from UTC at which it is shown. The day and the seconds
since its midnight are those of UTC.
"
Class {
	#name : 'DateAndTime',
	#superclass : 'Magnitude',
	#instVars : [ 'julianDayNumber', 'seconds', 'nanos', 'offset' ],
	#classVars : [ 'LocalZone' ],
	#package : 'Time'
}

{ #category : 'instance creation' }
DateAndTime class >> now [
	| clock |
	clock := Time primUTCMicrosecondsClock.
	^ (self fromSeconds: clock // 1000000) + (clock \\ 1000000) microSeconds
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
	^ self fromSeconds: self unixEpochSeconds offset: Duration zero
]

{ #category : 'instance creation' }
DateAndTime class >> fromUnixTime: count [
	^ self fromSeconds: count + self unixEpochSeconds
]

{ #category : 'instance creation' }
DateAndTime class >> fromSeconds: count [
	"Since the start of 1901 in UTC."

	^ self
		fromSeconds: count
		offset: (self localTimeZone offsetAt: count floor - self unixEpochSeconds)
]

{ #category : 'instance creation' }
DateAndTime class >> date: aDate time: aTime [
	"The zone is asked twice, because its offset depends on the moment that is being looked for."

	| local guess |
	local := (self date: aDate time: aTime offset: Duration zero) asUnixTime.
	guess := self localTimeZone offsetAt: local.
	^ self date: aDate time: aTime offset: (self localTimeZone offsetAt: local - guess asSeconds)
]

{ #category : 'instance creation' }
DateAndTime class >> date: aDate time: aTime offset: offset [
	^ self basicNew
		setJdn: aDate julianDayNumber
		seconds: aTime asSeconds - offset asDuration asSeconds
		nano: aTime nanoSecond
		offset: offset asDuration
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
	^ (self julianDayNumber: (Date julianDayOfYear: year month: month day: day) offset: offset)
		+ (Duration days: 0 hours: hour minutes: minute seconds: second nanoSeconds: nanos)
]

{ #category : 'instance creation' }
DateAndTime class >> fromString: aString [
	^ self fromString: aString defaultOffset: nil
]

{ #category : 'instance creation' }
DateAndTime class >> readFrom: aStream [
	^ self readFrom: aStream defaultOffset: nil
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

{ #category : 'instance creation' }
DateAndTime class >> fromSeconds: count offset: offset [
	^ self basicNew
		setJdn: Date epochJulianDay
		seconds: count floor
		nano: (count asExactFraction - count floor * 1000000000) rounded
		offset: offset asDuration
]

{ #category : 'instance creation' }
DateAndTime class >> julianDayNumber: anInteger [
	^ self date: (self julianDayNumber: anInteger offset: 0) time: Time midnight
]

{ #category : 'instance creation' }
DateAndTime class >> julianDayNumber: anInteger offset: offset [
	^ self basicNew
		setJdn: anInteger
		seconds: offset asDuration asSeconds negated
		nano: 0
		offset: offset asDuration
]

{ #category : 'instance creation' }
DateAndTime class >> year: year day: dayOfYear hour: hour minute: minute second: second [
	^ self
		date: (Date year: year day: dayOfYear)
		time: (Time hour: hour minute: minute second: second)
]

{ #category : 'instance creation' }
DateAndTime class >> year: year day: dayOfYear hour: hour minute: minute second: second offset: offset [
	^ (self year: year month: 1 day: 1 hour: hour minute: minute second: second offset: offset)
		+ (dayOfYear - 1) days
]

{ #category : 'instance creation' }
DateAndTime class >> noon [
	^ self now noon
]

{ #category : 'instance creation' }
DateAndTime class >> new [
	^ self epoch
]

{ #category : 'time zones' }
DateAndTime class >> localOffset [
	^ self localTimeZone offset
]

{ #category : 'time zones' }
DateAndTime class >> localTimeZone [
	^ LocalZone ifNil: [ LocalZone := TimeZone local ]
]

{ #category : 'time zones' }
DateAndTime class >> localTimeZone: aTimeZone [
	LocalZone := aTimeZone
]

{ #category : 'reading' }
DateAndTime class >> fromString: aString defaultOffset: offsetOrNil [
	"A date, then perhaps a time, then perhaps Z or an offset, as in ISO 8601."

	| form date time |
	form := ('\s*(.*?\d)(?:(?:T|\s+(?=\d\d?:))(\d[\d:.]*(?:\s*[ap]m)?)\s*([-+][\d:]+)?)?\s*(Z)?\s*')
		asRegexIgnoringCase.
	(form matches: aString) ifFalse: [
		^ DateError signal: aString printString , ' is not a date and time' ].
	date := Date fromString: (form subexpression: 2).
	time := Time fromString: ((form subexpression: 3) ifNil: [ '0' ]).
	^ self date: date time: time offset: (((form subexpression: 4) ifNil: [ form subexpression: 5 ])
		ifNil: [ offsetOrNil ifNil: [ ^ self date: date time: time ] ]
		ifNotNil: [ :text | self readTimezoneOffsetFrom: text readStream ])
]

{ #category : 'reading' }
DateAndTime class >> readFrom: aStream defaultOffset: offsetOrNil [
	^ self
		fromString: (aStream nextMatchOf: Date textPattern
			, '((T| \d+:)[\d:.]+(\s*[ap]m)?([-+]\d\d(:?\d\d?)*)?)?Z?')
		defaultOffset: offsetOrNil
]

{ #category : 'reading' }
DateAndTime class >> readTimezoneOffsetFrom: aStream [
	^ self readTimezoneOffsetFrom: aStream default: self localOffset
]

{ #category : 'reading' }
DateAndTime class >> readTimezoneOffsetFrom: aStream default: aDuration [
	| sign |
	((aStream peekFor: $Z) or: [ aStream peekFor: $z ]) ifTrue: [ ^ Duration zero ].
	('+-' includes: aStream peek) ifFalse: [ ^ aDuration ].
	sign := aStream next == $- ifTrue: [ -1 ] ifFalse: [ 1 ].
	^ (((aStream nextMatchOf: '\d\d?(:?\d\d?){0,2}') allRegexMatches: '\d\d?')
		withIndexCollect: [ :each :i | each asNumber * sign * (60 raisedTo: 3 - i) ]) sum seconds
]

{ #category : 'clock' }
DateAndTime class >> totalSeconds [
	^ Time totalSeconds
]

{ #category : 'clock' }
DateAndTime class >> millisecondClockValue [
	^ Time millisecondClockValue
]

{ #category : 'clock' }
DateAndTime class >> clockPrecision [
	^ 1 nanoSecond
]

{ #category : 'clock' }
DateAndTime class >> unixEpochSeconds [
	"From 1901 to 1970."

	^ 2177452800
]

{ #category : 'accessing' }
DateAndTime >> offset [
	^ offset
]

{ #category : 'accessing' }
DateAndTime >> offset: aDuration [
	"The same moment, shown at another offset."

	^ self class basicNew
		setJdn: julianDayNumber
		seconds: seconds
		nano: nanos
		offset: aDuration asDuration
]

{ #category : 'accessing' }
DateAndTime >> translateTo: aDuration [
	"The same reading of the clock, at another offset."

	^ self class date: self time: self asTime offset: aDuration
]

{ #category : 'accessing' }
DateAndTime >> year [
	^ self dayMonthYearDo: [ :day :month :year | year ]
]

{ #category : 'accessing' }
DateAndTime >> month [
	^ self dayMonthYearDo: [ :day :month :year | month ]
]

{ #category : 'accessing' }
DateAndTime >> monthIndex [
	^ self month
]

{ #category : 'accessing' }
DateAndTime >> monthName [
	^ Month nameOfMonth: self month
]

{ #category : 'accessing' }
DateAndTime >> monthAbbreviation [
	^ self monthName first: 3
]

{ #category : 'accessing' }
DateAndTime >> dayOfMonth [
	^ self dayMonthYearDo: [ :day :month :year | day ]
]

{ #category : 'accessing' }
DateAndTime >> dayOfYear [
	^ self julianDayNumber - (Date julianDayOfYear: self year month: 1 day: 1) + 1
]

{ #category : 'accessing' }
DateAndTime >> day [
	^ self dayOfYear
]

{ #category : 'accessing' }
DateAndTime >> dayOfWeek [
	"Sunday is 1."

	^ self julianDayNumber + 1 \\ 7 + 1
]

{ #category : 'accessing' }
DateAndTime >> dayOfWeekName [
	^ Date nameOfDay: self dayOfWeek
]

{ #category : 'accessing' }
DateAndTime >> dayOfWeekAbbreviation [
	^ self dayOfWeekName first: 3
]

{ #category : 'accessing' }
DateAndTime >> daysInMonth [
	^ Month daysInMonth: self month forYear: self year
]

{ #category : 'accessing' }
DateAndTime >> daysInYear [
	^ Year daysInYear: self year
]

{ #category : 'accessing' }
DateAndTime >> isLeapYear [
	^ Year isLeapYear: self year
]

{ #category : 'accessing' }
DateAndTime >> julianDayNumber [
	^ julianDayNumber + (seconds + offset asSeconds // 86400)
]

{ #category : 'accessing' }
DateAndTime >> dayMonthYearDo: aBlock [
	"Years are counted from March, which puts the leap day last."

	| days centuries years months |
	days := self julianDayNumber - 1721120.
	centuries := 4 * days + 3 // 146097.
	days := days - (146097 * centuries // 4).
	years := 4 * days + 3 // 1461.
	days := days - (1461 * years // 4).
	months := 5 * days + 2 // 153.
	^ aBlock
		value: days - (153 * months + 2 // 5) + 1
		value: months + 2 \\ 12 + 1
		value: 100 * centuries + years + (months // 10)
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
	^ nanos
]

{ #category : 'accessing' }
DateAndTime >> translateToUTC [
	^ self translateTo: 0 seconds
]

{ #category : 'accessing' }
DateAndTime >> julianDayNumberUTC [
	^ julianDayNumber
]

{ #category : 'accessing' }
DateAndTime >> secondsSinceMidnightUTC [
	^ seconds
]

{ #category : 'accessing' }
DateAndTime >> secondsSinceMidnightLocalTime [
	^ seconds + offset asSeconds \\ 86400
]

{ #category : 'accessing' }
DateAndTime >> daysLeftInYear [
	^ self daysInYear - self dayOfYear
]

{ #category : 'accessing' }
DateAndTime >> firstDayOfMonth [
	^ self dayOfYear - self dayOfMonth + 1
]

{ #category : 'accessing' }
DateAndTime >> meridianAbbreviation [
	^ self asTime meridianAbbreviation
]

{ #category : 'accessing' }
DateAndTime >> timeZone [
	^ TimeZone offset: offset
]

{ #category : 'accessing' }
DateAndTime >> duration [
	^ Duration zero
]

{ #category : 'arithmetic' }
DateAndTime >> + operand [
	| duration |
	duration := operand asDuration.
	^ self class basicNew
		setJdn: julianDayNumber
		seconds: seconds + duration asSeconds
		nano: nanos + duration nanoSeconds
		offset: offset
]

{ #category : 'arithmetic' }
DateAndTime >> - other [
	(other respondsTo: #asDateAndTime) ifFalse: [ ^ self + other negated ].
	^ Duration
		seconds: self asSeconds - other asDateAndTime asSeconds
		nanoSeconds: nanos - other asDateAndTime nanoSecond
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
	| moment |
	moment := other asDateAndTime.
	^ self asSeconds = moment asSeconds
		ifTrue: [ nanos < moment nanoSecond ]
		ifFalse: [ self asSeconds < moment asSeconds ]
]

{ #category : 'comparing' }
DateAndTime >> = anObject [
	^ self species == anObject species and: [
		self asSeconds = anObject asSeconds and: [ nanos = anObject nanoSecond ] ]
]

{ #category : 'comparing' }
DateAndTime >> hash [
	^ self asSeconds hashMultiply + nanos
]

{ #category : 'converting' }
DateAndTime >> asDateAndTime [
	^ self
]

{ #category : 'converting' }
DateAndTime >> asDate [
	^ Date starting: self
]

{ #category : 'converting' }
DateAndTime >> asTime [
	^ Time seconds: self secondsSinceMidnightLocalTime nanoSeconds: nanos
]

{ #category : 'converting' }
DateAndTime >> asUTC [
	^ self offset: 0 seconds
]

{ #category : 'converting' }
DateAndTime >> asLocal [
	^ self offset: (self class localTimeZone offsetAt: self asUnixTime)
]

{ #category : 'converting' }
DateAndTime >> asUnixTime [
	^ self asSeconds - self class unixEpochSeconds
]

{ #category : 'converting' }
DateAndTime >> asSeconds [
	"Since the start of 1901 in UTC."

	^ julianDayNumber - Date epochJulianDay * 86400 + seconds
]

{ #category : 'converting' }
DateAndTime >> asMonth [
	^ Month starting: self
]

{ #category : 'converting' }
DateAndTime >> asYear [
	^ Year starting: self
]

{ #category : 'converting' }
DateAndTime >> asWeek [
	^ Week starting: self
]

{ #category : 'converting' }
DateAndTime >> asDuration [
	"Since midnight."

	^ self asTime asDuration
]

{ #category : 'converting' }
DateAndTime >> asNanoSeconds [
	"Since midnight."

	^ self asTime asNanoSeconds
]

{ #category : 'converting' }
DateAndTime >> asTimeUTC [
	^ self asUTC asTime
]

{ #category : 'converting' }
DateAndTime >> to: end [
	^ Timespan starting: self ending: end
]

{ #category : 'converting' }
DateAndTime >> to: end by: aDuration do: aBlock [
	(self to: end + self class clockPrecision) every: aDuration do: aBlock
]

{ #category : 'converting' }
DateAndTime >> middleOf: aDuration [
	^ Timespan starting: self - (aDuration asDuration / 2) duration: aDuration asDuration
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
		nextPutAll: offset abs minutes asTwoCharacterString.
	offset seconds = 0 ifFalse: [ aStream nextPut: $:; print: offset abs seconds ]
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
	(hasSpace and: [ self year >= 0 ]) ifTrue: [ aStream space ].
	self printOn: aStream
]

{ #category : 'printing' }
DateAndTime >> printYMDOn: aStream withLeadingSpace: hasSpace [
	(hasSpace and: [ self year >= 0 ]) ifTrue: [ aStream space ].
	self printYMDOn: aStream
]

{ #category : 'printing' }
DateAndTime >> storeOn: aStream [
	aStream print: self printString; nextPutAll: ' asDateAndTime'
]

{ #category : 'private' }
DateAndTime >> setJdn: day seconds: secondCount nano: nanoCount offset: aDuration [
	| total |
	total := secondCount + (nanoCount // 1000000000).
	julianDayNumber := day + (total // 86400).
	seconds := total \\ 86400.
	nanos := nanoCount \\ 1000000000.
	offset := aDuration
]
