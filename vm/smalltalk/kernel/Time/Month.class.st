"
One month of one year.
"
Class {
	#name : 'Month',
	#superclass : 'Timespan',
	#package : 'Time'
}

{ #category : 'instance creation' }
Month class >> year: year month: monthOrName [
	^ self starting: (Date year: year month: monthOrName day: 1)
]

{ #category : 'instance creation' }
Month class >> month: monthOrName year: year [
	^ self year: year month: monthOrName
]

{ #category : 'instance creation' }
Month class >> starting: aMoment duration: ignored [
	| moment |
	moment := aMoment asDateAndTime.
	^ super
		starting: moment midnight - (moment dayOfMonth - 1) days
		duration: moment daysInMonth days
]

{ #category : 'instance creation' }
Month class >> month: monthOrName [
	^ self year: Year current year month: monthOrName
]

{ #category : 'calendar' }
Month class >> names [
	^ #(January February March April May June July August September October November December)
]

{ #category : 'calendar' }
Month class >> nameOfMonth: index [
	^ self names at: index
]

{ #category : 'calendar' }
Month class >> indexOfMonth: monthOrName [
	| index |
	index := monthOrName isString
		ifTrue: [
			self names findFirst: [ :each |
				monthOrName size >= 3 and: [ each beginsWith: monthOrName caseSensitive: false ] ] ]
		ifFalse: [ monthOrName ].
	^ (index between: 1 and: 12)
		ifTrue: [ index ]
		ifFalse: [ DateError signal: 'there is no month ' , monthOrName printString ]
]

{ #category : 'calendar' }
Month class >> daysInMonth: monthOrName forYear: year [
	| index |
	index := self indexOfMonth: monthOrName.
	^ (#(31 28 31 30 31 30 31 31 30 31 30 31) at: index)
		+ (index = 2 and: [ Year isLeapYear: year ]) asBit
]

{ #category : 'accessing' }
Month >> index [
	^ self monthIndex
]

{ #category : 'accessing' }
Month >> name [
	^ self monthName
]

{ #category : 'arithmetic' }
Month >> addMonths: count [
	| months |
	months := self index - 1 + count.
	^ self class starting: (DateAndTime
		year: self year + (months // 12)
		month: months \\ 12 + 1
		day: 1
		offset: self offset)
]

{ #category : 'arithmetic' }
Month >> previous [
	^ self addMonths: -1
]

{ #category : 'printing' }
Month >> printOn: aStream [
	aStream nextPutAll: self name; space; print: self year
]

{ #category : 'comparing' }
Month >> = anObject [
	^ self class == anObject class and: [ self asDate = anObject asDate ]
]

{ #category : 'comparing' }
Month >> hash [
	^ self asDate hash
]
