"
Seven days, from a Sunday unless startDay: says otherwise.
"
Class {
	#name : 'Week',
	#superclass : 'Timespan',
	#classVars : [ 'StartDay' ],
	#package : 'Time'
}

{ #category : 'instance creation' }
Week class >> starting: aMoment duration: ignored [
	| midnight |
	midnight := aMoment asDateAndTime midnight.
	^ super
		starting: midnight - (midnight dayOfWeek - (self indexOfDay: self startDay) \\ 7) days
		duration: 1 week
]

{ #category : 'calendar' }
Week class >> startDay [
	^ StartDay ifNil: [ #Sunday ]
]

{ #category : 'calendar' }
Week class >> startDay: aSymbol [
	(self dayNames includes: aSymbol) ifFalse: [
		^ DateError signal: 'there is no day ' , aSymbol printString ].
	StartDay := aSymbol
]

{ #category : 'calendar' }
Week class >> dayNames [
	^ Date dayNames
]

{ #category : 'calendar' }
Week class >> nameOfDay: index [
	^ Date nameOfDay: index
]

{ #category : 'calendar' }
Week class >> indexOfDay: aSymbol [
	^ Date dayOfWeek: aSymbol
]

{ #category : 'printing' }
Week >> printOn: aStream [
	aStream nextPutAll: 'a Week starting: '; print: start
]
