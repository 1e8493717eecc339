"
A day of the Gregorian calendar, which is extended backwards. It starts at a midnight, but two Dates
are compared by the calendar alone, whatever their offsets.
"
Class {
	#name : 'Date',
	#superclass : 'Timespan',
	#package : 'Time'
}

{ #category : 'instance creation' }
Date class >> julianDayNumber: anInteger [
	^ self starting: (DateAndTime julianDayNumber: anInteger)
]

{ #category : 'instance creation' }
Date class >> fromDays: count [
	"Since the start of 1901."

	^ self julianDayNumber: self epochJulianDay + count
]

{ #category : 'instance creation' }
Date class >> today [
	^ self current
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
	^ self julianDayNumber: (self julianDayOfYear: year month: monthOrName day: day)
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
	"As in 2024-03-05, 5 March 2024, March 5, 2024 or, as in Pharo, with the month first: 3/5/2024.
	A year of two digits lies between 1969 and 2068."

	| parts order year |
	parts := aString allRegexMatches: '^\s*-\d+|\d+|[[:alpha:]]+'.
	(parts size = 3 and: [
		parts last isAllDigits and: [ parts first last isDigit or: [ parts second isAllDigits ] ] ])
		ifFalse: [ ^ DateError signal: aString printString , ' is not a date' ].
	order := (parts first last isDigit and: [ parts first size > 2 ])
		ifTrue: [ #(1 2 3) ]
		ifFalse: [ parts second isAllDigits ifTrue: [ #(3 1 2) ] ifFalse: [ #(3 2 1) ] ].
	parts := parts atAll: order.
	year := parts first asNumber.
	^ self
		year: (parts first size > 2 ifTrue: [ year ] ifFalse: [ year - 69 \\ 100 + 1969 ])
		month: (parts second isAllDigits ifTrue: [
			parts second asNumber ] ifFalse: [ parts second ])
		day: parts third asNumber
]

{ #category : 'instance creation' }
Date class >> readFrom: aStream [
	^ self fromString: (aStream nextMatchOf: self textPattern)
]

{ #category : 'instance creation' }
Date class >> fromSeconds: seconds [
	^ self fromDays: seconds // 86400
]

{ #category : 'instance creation' }
Date class >> starting: aMoment duration: ignored [
	^ super starting: aMoment asDateAndTime midnight duration: 1 day
]

{ #category : 'instance creation' }
Date class >> julianDayNumber: anInteger offset: offset [
	^ self starting: (DateAndTime julianDayNumber: anInteger offset: offset)
]

{ #category : 'instance creation' }
Date class >> readFrom: aStringOrStream pattern: aString [
	^ (DateParser readingFrom: aStringOrStream pattern: aString) parse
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

{ #category : 'calendar' }
Date class >> firstWeekdayOfMonth: month year: year [
	^ (self year: year month: month day: 1) dayOfWeek
]

{ #category : 'calendar' }
Date class >> epochJulianDay [
	"That of 1 January 1901."

	^ 2415386
]

{ #category : 'calendar' }
Date class >> julianDayOfYear: year month: monthOrName day: day [
	"Years are counted from March, which puts the leap day last."

	| month years |
	month := Month indexOfMonth: monthOrName.
	(day between: 1 and: (Month daysInMonth: month forYear: year)) ifFalse: [
		^ DateError signal:
			('there is no day {1} in {2} {3}' format: { day. Month nameOfMonth: month. year }) ].
	years := year - (month < 3) asBit.
	^ 1721119 + (years * 365) + (years // 4) - (years // 100) + (years // 400)
		+ (month - 3 \\ 12 * 153 + 2 // 5) + day
]

{ #category : 'private' }
Date class >> textPattern [
	^ '\s*(-?\d+|\pL+)\W*(\d+|\pL+)\W*\d+'
]

{ #category : 'accessing' }
Date >> month [
	^ self asMonth
]

{ #category : 'accessing' }
Date >> weekdayIndex [
	^ self dayOfWeek
]

{ #category : 'accessing' }
Date >> weekday [
	^ self dayOfWeekName
]

{ #category : 'accessing' }
Date >> dayMonthYearDo: aBlock [
	^ start dayMonthYearDo: aBlock
]

{ #category : 'accessing' }
Date >> week [
	^ self asWeek
]

{ #category : 'arithmetic' }
Date >> addDays: count [
	^ self + count days
]

{ #category : 'arithmetic' }
Date >> subtractDays: count [
	^ self addDays: count negated
]

{ #category : 'arithmetic' }
Date >> subtractDate: aDate [
	^ self julianDayNumber - aDate asDate julianDayNumber
]

{ #category : 'arithmetic' }
Date >> addMonths: count [
	| month |
	month := self month addMonths: count.
	^ month asDate addDays: (self dayOfMonth min: month daysInMonth) - 1
]

{ #category : 'arithmetic' }
Date >> - other [
	^ (other isKindOf: Date) ifTrue: [ (self subtractDate: other) days ] ifFalse: [ super - other ]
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
Date >> < other [
	^ (other isKindOf: Date) ifTrue: [ (self subtractDate: other) < 0 ] ifFalse: [ super < other ]
]

{ #category : 'comparing' }
Date >> = anObject [
	^ self class == anObject class and: [ self julianDayNumber = anObject julianDayNumber ]
]

{ #category : 'comparing' }
Date >> hash [
	^ self julianDayNumber hash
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
		self year printPaddedWith: $0 to: 4 + self year negative asBit.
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

{ #category : 'printing' }
Date >> storeOn: aStream [
	aStream print: self printString; nextPutAll: ' asDate'
]
