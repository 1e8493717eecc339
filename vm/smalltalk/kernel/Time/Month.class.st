"
One month of one year.
"
Class {
	#name : 'Month',
	#superclass : 'Magnitude',
	#instVars : [ 'year', 'index' ],
	#package : 'Time'
}

{ #category : 'instance creation' }
Month class >> year: year month: monthOrName [
	^ self new setYear: year index: (self indexOfMonth: monthOrName)
]

{ #category : 'instance creation' }
Month class >> month: monthOrName year: year [
	^ self year: year month: monthOrName
]

{ #category : 'instance creation' }
Month class >> current [
	^ Date today month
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
	^ index
]

{ #category : 'accessing' }
Month >> year [
	^ year
]

{ #category : 'accessing' }
Month >> name [
	^ Month nameOfMonth: index
]

{ #category : 'accessing' }
Month >> daysInMonth [
	^ Month daysInMonth: index forYear: year
]

{ #category : 'accessing' }
Month >> dates [
	^ (1 to: self daysInMonth) collect: [ :day | Date year: year month: index day: day ]
]

{ #category : 'accessing' }
Month >> datesDo: aBlock [
	self dates do: aBlock
]

{ #category : 'arithmetic' }
Month >> addMonths: count [
	^ Month year: year + (index - 1 + count // 12) month: index - 1 + count \\ 12 + 1
]

{ #category : 'arithmetic' }
Month >> next [
	^ self addMonths: 1
]

{ #category : 'arithmetic' }
Month >> previous [
	^ self addMonths: -1
]

{ #category : 'comparing' }
Month >> < aMonth [
	^ self asDate < aMonth asDate
]

{ #category : 'comparing' }
Month >> = anObject [
	^ self class == anObject class and: [ self asDate = anObject asDate ]
]

{ #category : 'comparing' }
Month >> hash [
	^ self asDate hash
]

{ #category : 'converting' }
Month >> asDate [
	^ Date year: year month: index day: 1
]

{ #category : 'printing' }
Month >> printOn: aStream [
	aStream
		nextPutAll: self name;
		space;
		print: year
]

{ #category : 'private' }
Month >> setYear: anInteger index: monthIndex [
	year := anInteger.
	index := monthIndex
]
