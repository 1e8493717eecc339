"
A day of the Gregorian calendar, which is extended backwards. It has no time zone.
"
Class {
	#name : 'Date',
	#superclass : 'Magnitude',
	#instVars : [ 'julianDayNumber' ],
	#package : 'Time'
}

{ #category : 'instance creation' }
Date class >> julianDayNumber: anInteger [
	^ self basicNew setJulianDayNumber: anInteger
]

{ #category : 'instance creation' }
Date class >> fromDays: count [
	"Since the start of 1901."

	^ self julianDayNumber: 2415386 + count
]

{ #category : 'instance creation' }
Date class >> today [
	^ DateAndTime now asDate
]

{ #category : 'instance creation' }
Date class >> current [
	^ self today
]

{ #category : 'instance creation' }
Date class >> yesterday [
	^ self today previous
]

{ #category : 'instance creation' }
Date class >> tomorrow [
	^ self today next
]

{ #category : 'instance creation' }
Date class >> year: year day: dayOfYear [
	^ (self year: year month: 1 day: 1) addDays: dayOfYear - 1
]

{ #category : 'instance creation' }
Date class >> year: year month: monthOrName day: day [
	"Years are counted from March, which puts the leap day last."

	| month years |
	month := Month indexOfMonth: monthOrName.
	(day between: 1 and: (Month daysInMonth: month forYear: year)) ifFalse: [
		^ DateError
			signal: ('there is no day {1} in {2} {3}' format: {
				day.
				Month nameOfMonth: month.
				year }) ].
	years := year - (month < 3) asBit.
	^ self
		julianDayNumber: 1721119 + (years * 365) + (years // 4) - (years // 100) + (years // 400)
			+ (month - 3 \\ 12 * 153 + 2 // 5) + day
]

{ #category : 'instance creation' }
Date class >> newDay: day month: month year: year [
	^ self year: year month: month day: day
]

{ #category : 'instance creation' }
Date class >> newDay: dayOfYear year: year [
	^ self year: year day: dayOfYear
]

{ #category : 'instance creation' }
Date class >> fromString: aString [
	"As in 2024-03-05, 5 March 2024, March 5, 2024 or, as in Pharo, with the month first: 3/5/2024."

	| parts order |
	parts := aString allRegexMatches: '\d+|[[:alpha:]]+'.
	(parts size = 3 and: [
		parts last isAllDigits and: [ parts first isAllDigits or: [ parts second isAllDigits ] ] ])
		ifFalse: [ ^ DateError signal: aString printString , ' is not a date' ].
	order := (parts first isAllDigits and: [ parts first size > 2 ])
		ifTrue: [ #(1 2 3) ]
		ifFalse: [ parts second isAllDigits ifTrue: [ #(3 1 2) ] ifFalse: [ #(3 2 1) ] ].
	parts := (parts atAll: order) collect: [ :each |
		each isAllDigits ifTrue: [ each asNumber ] ifFalse: [ each ] ].
	^ self year: parts first month: parts second day: parts third
]

{ #category : 'instance creation' }
Date class >> readFrom: aStream [
	^ self fromString: (aStream nextMatchOf: '\s*(\d+|\pL+)\W+(\d+|\pL+)\W+\d+')
]

{ #category : 'instance creation' }
Date class >> fromSeconds: seconds [
	^ self fromDays: seconds // 86400
]

{ #category : 'calendar' }
Date class >> dayNames [
	^ #(Sunday Monday Tuesday Wednesday Thursday Friday Saturday)
]

{ #category : 'calendar' }
Date class >> dayOfWeek: aString [
	^ self dayNames indexOf: aString
]

{ #category : 'calendar' }
Date class >> nameOfDay: index [
	^ self dayNames at: index
]

{ #category : 'calendar' }
Date class >> nameOfMonth: index [
	^ Month nameOfMonth: index
]

{ #category : 'calendar' }
Date class >> indexOfMonth: aString [
	^ Month indexOfMonth: aString
]

{ #category : 'calendar' }
Date class >> daysInMonth: month forYear: year [
	^ Month daysInMonth: month forYear: year
]

{ #category : 'calendar' }
Date class >> daysInYear: year [
	^ Year daysInYear: year
]

{ #category : 'calendar' }
Date class >> monthNames [
	^ Month names
]

{ #category : 'accessing' }
Date >> julianDayNumber [
	^ julianDayNumber
]

{ #category : 'accessing' }
Date >> year [
	^ self dayMonthYearDo: [ :day :month :year | year ]
]

{ #category : 'accessing' }
Date >> monthIndex [
	^ self dayMonthYearDo: [ :day :month :year | month ]
]

{ #category : 'accessing' }
Date >> month [
	^ Month year: self year month: self monthIndex
]

{ #category : 'accessing' }
Date >> monthName [
	^ Month nameOfMonth: self monthIndex
]

{ #category : 'accessing' }
Date >> monthAbbreviation [
	^ self monthName first: 3
]

{ #category : 'accessing' }
Date >> dayOfMonth [
	^ self dayMonthYearDo: [ :day :month :year | day ]
]

{ #category : 'accessing' }
Date >> dayOfYear [
	^ (self subtractDate: (Date year: self year day: 1)) + 1
]

{ #category : 'accessing' }
Date >> day [
	^ self dayOfYear
]

{ #category : 'accessing' }
Date >> dayOfWeek [
	"Sunday is 1."

	^ julianDayNumber + 1 \\ 7 + 1
]

{ #category : 'accessing' }
Date >> weekdayIndex [
	^ self dayOfWeek
]

{ #category : 'accessing' }
Date >> dayOfWeekName [
	^ Date nameOfDay: self dayOfWeek
]

{ #category : 'accessing' }
Date >> dayOfWeekAbbreviation [
	^ self dayOfWeekName first: 3
]

{ #category : 'accessing' }
Date >> weekday [
	^ self dayOfWeekName
]

{ #category : 'accessing' }
Date >> daysInMonth [
	^ self month daysInMonth
]

{ #category : 'accessing' }
Date >> daysInYear [
	^ Year daysInYear: self year
]

{ #category : 'accessing' }
Date >> daysLeftInYear [
	^ self daysInYear - self dayOfYear
]

{ #category : 'accessing' }
Date >> isLeapYear [
	^ Year isLeapYear: self year
]

{ #category : 'accessing' }
Date >> dayMonthYearDo: aBlock [
	| days centuries years months |
	days := julianDayNumber - 1721120.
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
Date >> offset [
	^ self start offset
]

{ #category : 'arithmetic' }
Date >> addDays: count [
	^ Date julianDayNumber: julianDayNumber + count
]

{ #category : 'arithmetic' }
Date >> subtractDays: count [
	^ self addDays: count negated
]

{ #category : 'arithmetic' }
Date >> subtractDate: aDate [
	^ julianDayNumber - aDate asDate julianDayNumber
]

{ #category : 'arithmetic' }
Date >> addMonths: count [
	| month |
	month := self month addMonths: count.
	^ month asDate addDays: (self dayOfMonth min: month daysInMonth) - 1
]

{ #category : 'arithmetic' }
Date >> + aDuration [
	^ self addDays: aDuration asDuration asDays floor
]

{ #category : 'arithmetic' }
Date >> - other [
	^ (other respondsTo: #asDate)
		ifTrue: [ (self subtractDate: other) days ]
		ifFalse: [ self + other negated ]
]

{ #category : 'arithmetic' }
Date >> next [
	^ self addDays: 1
]

{ #category : 'arithmetic' }
Date >> previous [
	^ self addDays: -1
]

{ #category : 'arithmetic' }
Date >> previous: dayName [
	^ self subtractDays: self dayOfWeek - (Date dayOfWeek: dayName) - 1 \\ 7 + 1
]

{ #category : 'arithmetic' }
Date >> onNextMonth [
	^ self addMonths: 1
]

{ #category : 'arithmetic' }
Date >> onPreviousMonth [
	^ self addMonths: -1
]

{ #category : 'comparing' }
Date >> < aDate [
	^ julianDayNumber < aDate asDate julianDayNumber
]

{ #category : 'comparing' }
Date >> = anObject [
	^ self class == anObject class and: [ julianDayNumber = anObject julianDayNumber ]
]

{ #category : 'comparing' }
Date >> hash [
	^ julianDayNumber hash
]

{ #category : 'comparing' }
Date >> isBefore: aDate [
	^ self < aDate
]

{ #category : 'comparing' }
Date >> isAfter: aDate [
	^ self > aDate
]

{ #category : 'comparing' }
Date >> isOnOrBefore: aDate [
	^ self <= aDate
]

{ #category : 'comparing' }
Date >> isOnOrAfter: aDate [
	^ self >= aDate
]

{ #category : 'comparing' }
Date >> equals: aDate [
	^ self = aDate
]

{ #category : 'converting' }
Date >> asDate [
	^ self
]

{ #category : 'converting' }
Date >> asDateAndTime [
	^ DateAndTime date: self time: Time midnight
]

{ #category : 'converting' }
Date >> start [
	^ self asDateAndTime
]

{ #category : 'converting' }
Date >> asSeconds [
	^ julianDayNumber - 2415386 * 86400
]

{ #category : 'converting' }
Date >> asMonth [
	^ self month
]

{ #category : 'converting' }
Date >> asYear [
	^ Year year: self year
]

{ #category : 'printing' }
Date >> printOn: aStream [
	aStream
		print: self dayOfMonth;
		space;
		nextPutAll: self monthName;
		space;
		print: self year
]

{ #category : 'printing' }
Date >> yyyymmdd [
	^ '-' join: {
		self year printPaddedWith: $0 to: 4.
		self monthIndex asTwoCharacterString.
		self dayOfMonth asTwoCharacterString }
]

{ #category : 'printing' }
Date >> mmddyyyy [
	^ '/' join: { self monthIndex. self dayOfMonth. self year }
]

{ #category : 'printing' }
Date >> ddmmyyyy [
	^ '/' join: { self dayOfMonth. self monthIndex. self year }
]

{ #category : 'printing' }
Date >> printFormat: format [
	"The positions of day, month and year; a separator or 0; the month as a number, abbreviated or
	in full (1 to 3); the year with 4 or 2 digits (1 or 2); and perhaps 2 to pad with zeros."

	| width parts |
	width := format at: 7 ifAbsent: [ 1 ].
	parts := {
		self dayOfMonth printPaddedWith: $0 to: width.
		{ self monthIndex printPaddedWith: $0 to: width. self monthAbbreviation. self monthName }
			at: format fifth.
		format sixth = 1
			ifTrue: [ self year ]
			ifFalse: [ (self year \\ 100) asTwoCharacterString ] }.
	^ (format fourth = 0 ifTrue: [ '' ] ifFalse: [ format fourth ])
		join: (parts atAll: (format first: 3))
]

{ #category : 'printing' }
Date >> printOn: aStream format: format [
	aStream nextPutAll: (self printFormat: format)
]

{ #category : 'private' }
Date >> setJulianDayNumber: anInteger [
	julianDayNumber := anInteger
]
