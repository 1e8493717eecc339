"
A stretch of time. It answers questions about the calendar for its start.
"
Class {
	#name : 'Timespan',
	#superclass : 'Magnitude',
	#instVars : [ 'start', 'duration' ],
	#package : 'Time'
}

{ #category : 'instance creation' }
Timespan class >> starting: aMoment duration: aDuration [
	^ self basicNew start: aMoment; duration: aDuration
]

{ #category : 'instance creation' }
Timespan class >> starting: aMoment [
	^ self starting: aMoment duration: Duration zero
]

{ #category : 'instance creation' }
Timespan class >> starting: first ending: last [
	^ self starting: first duration: last asDateAndTime - first
]

{ #category : 'instance creation' }
Timespan class >> current [
	^ self starting: DateAndTime now
]

{ #category : 'instance creation' }
Timespan class >> new [
	^ self starting: DateAndTime new
]

{ #category : 'accessing' }
Timespan >> start [
	^ start
]

{ #category : 'accessing' }
Timespan >> start: aMoment [
	start := aMoment asDateAndTime
]

{ #category : 'accessing' }
Timespan >> duration [
	^ duration
]

{ #category : 'accessing' }
Timespan >> duration: aDuration [
	duration := aDuration
]

{ #category : 'accessing' }
Timespan >> end [
	"My last moment."

	^ duration isZero ifTrue: [ start ] ifFalse: [ start + duration - DateAndTime clockPrecision ]
]

{ #category : 'accessing' }
Timespan >> offset [
	^ start offset
]

{ #category : 'calendar' }
Timespan >> julianDayNumber [
	^ start julianDayNumber
]

{ #category : 'calendar' }
Timespan >> year [
	^ start year
]

{ #category : 'calendar' }
Timespan >> month [
	^ start month
]

{ #category : 'calendar' }
Timespan >> monthIndex [
	^ start month
]

{ #category : 'calendar' }
Timespan >> monthName [
	^ start monthName
]

{ #category : 'calendar' }
Timespan >> monthAbbreviation [
	^ start monthAbbreviation
]

{ #category : 'calendar' }
Timespan >> day [
	^ start dayOfYear
]

{ #category : 'calendar' }
Timespan >> dayOfMonth [
	^ start dayOfMonth
]

{ #category : 'calendar' }
Timespan >> dayOfYear [
	^ start dayOfYear
]

{ #category : 'calendar' }
Timespan >> dayOfWeek [
	^ start dayOfWeek
]

{ #category : 'calendar' }
Timespan >> dayOfWeekName [
	^ start dayOfWeekName
]

{ #category : 'calendar' }
Timespan >> dayOfWeekAbbreviation [
	^ start dayOfWeekAbbreviation
]

{ #category : 'calendar' }
Timespan >> daysInMonth [
	^ start daysInMonth
]

{ #category : 'calendar' }
Timespan >> daysInYear [
	^ start daysInYear
]

{ #category : 'calendar' }
Timespan >> daysLeftInYear [
	^ start daysLeftInYear
]

{ #category : 'calendar' }
Timespan >> firstDayOfMonth [
	^ start firstDayOfMonth
]

{ #category : 'calendar' }
Timespan >> isLeapYear [
	^ start isLeapYear
]

{ #category : 'arithmetic' }
Timespan >> + aDuration [
	^ self class starting: start + aDuration duration: duration
]

{ #category : 'arithmetic' }
Timespan >> - other [
	^ (other respondsTo: #asDateAndTime) ifTrue: [ start - other ] ifFalse: [ self + other negated ]
]

{ #category : 'arithmetic' }
Timespan >> next [
	^ self + duration
]

{ #category : 'arithmetic' }
Timespan >> previous [
	^ self class starting: start - duration duration: duration
]

{ #category : 'arithmetic' }
Timespan >> to: end [
	^ start to: end
]

{ #category : 'arithmetic' }
Timespan >> offset: aDuration [
	^ self class starting: (start offset: aDuration) duration: duration
]

{ #category : 'arithmetic' }
Timespan >> translateTo: aDuration [
	^ self class starting: (start translateTo: aDuration) duration: duration
]

{ #category : 'arithmetic' }
Timespan >> translateToUTC [
	^ self translateTo: Duration zero
]

{ #category : 'arithmetic' }
Timespan >> intersection: aTimespan [
	"Or nil."

	| first |
	first := start max: aTimespan start.
	^ first <= (self end min: aTimespan end) ifTrue: [
		Timespan
			starting: first
			ending: (start + duration min: aTimespan start + aTimespan duration) ]
]

{ #category : 'arithmetic' }
Timespan >> union: aTimespan [
	^ Timespan
		starting: (start min: aTimespan start)
		ending: (start + duration max: aTimespan start + aTimespan duration)
]

{ #category : 'comparing' }
Timespan >> < other [
	^ start < other
]

{ #category : 'comparing' }
Timespan >> = anObject [
	^ self class == anObject class and: [
		start = anObject start and: [ duration = anObject duration ] ]
]

{ #category : 'comparing' }
Timespan >> hash [
	^ start hash + duration hash
]

{ #category : 'comparing' }
Timespan >> includes: other [
	^ (other isKindOf: Timespan)
		ifTrue: [ (self includes: other start) and: [ self includes: other end ] ]
		ifFalse: [ other asDateAndTime between: start and: self end ]
]

{ #category : 'comparing' }
Timespan >> includesAll: aCollection [
	^ aCollection allSatisfy: [ :each | self includes: each ]
]

{ #category : 'comparing' }
Timespan >> includesAny: aCollection [
	^ aCollection anySatisfy: [ :each | self includes: each ]
]

{ #category : 'enumerating' }
Timespan >> dates [
	^ self spansFrom: start asDate
]

{ #category : 'enumerating' }
Timespan >> weeks [
	^ self spansFrom: start asWeek
]

{ #category : 'enumerating' }
Timespan >> months [
	^ self spansFrom: start asMonth
]

{ #category : 'enumerating' }
Timespan >> years [
	^ self spansFrom: start asYear
]

{ #category : 'enumerating' }
Timespan >> workDates [
	^ self dates select: [ :each | each dayOfWeek between: 2 and: 6 ]
]

{ #category : 'enumerating' }
Timespan >> datesDo: aBlock [
	self dates do: aBlock
]

{ #category : 'enumerating' }
Timespan >> weeksDo: aBlock [
	self weeks do: aBlock
]

{ #category : 'enumerating' }
Timespan >> monthsDo: aBlock [
	self months do: aBlock
]

{ #category : 'enumerating' }
Timespan >> yearsDo: aBlock [
	self years do: aBlock
]

{ #category : 'enumerating' }
Timespan >> workDatesDo: aBlock [
	self workDates do: aBlock
]

{ #category : 'enumerating' }
Timespan >> every: aDuration do: aBlock [
	0 to: self end - start // aDuration do: [ :i | aBlock value: start + (aDuration * i) ]
]

{ #category : 'converting' }
Timespan >> asDateAndTime [
	^ start
]

{ #category : 'converting' }
Timespan >> asDate [
	^ start asDate
]

{ #category : 'converting' }
Timespan >> asWeek [
	^ start asWeek
]

{ #category : 'converting' }
Timespan >> asMonth [
	^ start asMonth
]

{ #category : 'converting' }
Timespan >> asYear [
	^ start asYear
]

{ #category : 'converting' }
Timespan >> asTime [
	^ start asTime
]

{ #category : 'converting' }
Timespan >> asSeconds [
	^ start asSeconds
]

{ #category : 'converting' }
Timespan >> asDuration [
	^ duration
]

{ #category : 'printing' }
Timespan >> printOn: aStream [
	super printOn: aStream.
	aStream nextPut: $(; print: start; nextPut: $D; print: duration; nextPut: $)
]

{ #category : 'private' }
Timespan >> spansFrom: first [
	^ Array streamContents: [ :spans |
		| span |
		span := first.
		[ span start <= self end ] whileTrue: [ span := (spans nextPut: span) next ] ]
]
