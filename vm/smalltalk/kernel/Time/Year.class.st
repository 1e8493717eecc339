"
One year of the Gregorian calendar.
"
Class {
	#name : 'Year',
	#superclass : 'Magnitude',
	#instVars : [ 'year' ],
	#package : 'Time'
}

{ #category : 'instance creation' }
Year class >> year: anInteger [
	^ self new setYear: anInteger
]

{ #category : 'instance creation' }
Year class >> current [
	^ Date today asYear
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
Year >> year [
	^ year
]

{ #category : 'accessing' }
Year >> isLeapYear [
	^ Year isLeapYear: year
]

{ #category : 'accessing' }
Year >> daysInYear [
	^ Year daysInYear: year
]

{ #category : 'accessing' }
Year >> months [
	^ (1 to: 12) collect: [ :each | Month year: year month: each ]
]

{ #category : 'accessing' }
Year >> next [
	^ Year year: year + 1
]

{ #category : 'accessing' }
Year >> previous [
	^ Year year: year - 1
]

{ #category : 'comparing' }
Year >> < aYear [
	^ year < aYear year
]

{ #category : 'comparing' }
Year >> = anObject [
	^ self class == anObject class and: [ year = anObject year ]
]

{ #category : 'comparing' }
Year >> hash [
	^ year hash
]

{ #category : 'converting' }
Year >> asDate [
	^ Date year: year day: 1
]

{ #category : 'printing' }
Year >> printOn: aStream [
	aStream
		nextPutAll: 'a Year (';
		print: year;
		nextPut: $)
]

{ #category : 'private' }
Year >> setYear: anInteger [
	year := anInteger
]
