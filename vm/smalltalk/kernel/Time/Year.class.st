"
One year of the Gregorian calendar.
"
Class {
	#name : 'Year',
	#superclass : 'Timespan',
	#package : 'Time'
}

{ #category : 'instance creation' }
Year class >> year: anInteger [
	^ self starting: (Date year: anInteger day: 1)
]

{ #category : 'instance creation' }
Year class >> starting: aMoment duration: ignored [
	| moment |
	moment := aMoment asDateAndTime.
	^ super starting: moment midnight - (moment dayOfYear - 1) days duration: moment daysInYear days
]

{ #category : 'instance creation' }
Year class >> currentYear [
	^ self current
]

{ #category : 'instance creation' }
Year class >> currentYearNumber [
	^ self current year
]

{ #category : 'calendar' }
Year class >> isLeapYear: anInteger [
	^ anInteger \\ 4 = 0 and: [ anInteger \\ 100 ~= 0 or: [ anInteger \\ 400 = 0 ] ]
]

{ #category : 'calendar' }
Year class >> daysInYear: anInteger [
	^ 365 + (self isLeapYear: anInteger) asBit
]

{ #category : 'accessing' }
Year >> previous [
	^ self class starting: start - 1 day
]

{ #category : 'accessing' }
Year >> daysInMonth: monthOrName [
	^ Month daysInMonth: monthOrName forYear: self year
]

{ #category : 'comparing' }
Year >> = anObject [
	^ self class == anObject class and: [ self year = anObject year ]
]

{ #category : 'comparing' }
Year >> hash [
	^ self year hash
]

{ #category : 'printing' }
Year >> printOn: aStream [
	aStream nextPutAll: 'a Year ('; print: self year; nextPut: $)
]
