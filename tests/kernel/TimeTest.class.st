"
Dates, times and durations.
"
Class {
	#name : 'TimeTest',
	#superclass : 'TestCase',
	#package : 'Kernel-Tests'
}

{ #category : 'tests' }
TimeTest >> testCalendarRoundTrips [
	| random |
	random := Random seed: 8.
	500 timesRepeat: [
		| date |
		date := Date julianDayNumber: (random nextInteger: 4000000).
		self
			assert: (Date year: date year month: date monthIndex day: date dayOfMonth)
			equals: date ]
]

{ #category : 'tests' }
TimeTest >> testDates [
	| date |
	date := Date year: 2024 month: 2 day: 29.
	self
		assert: {
			date printString.
			date yyyymmdd.
			date weekday.
			date dayOfYear.
			date julianDayNumber.
			(date addMonths: 12) dayOfMonth.
			(date - '2023-12-31' asDate) days }
		equals: #('29 February 2024' '2024-02-29' Thursday 60 2460370 28 60).
	#('29 Feb 2024' 'February 29, 2024' '2/29/2024') do: [ :each |
		self assert: each asDate equals: date ].
	#('2023-02-29' '2024-13-01' 'soon') do: [ :each |
		self should: [ each asDate ] raise: DateError ]
]

{ #category : 'tests' }
TimeTest >> testTimes [
	self assert: '2:05:09 pm' asTime print24 equals: '14:05:09'.
	self assert: ((Time hour: 23 minute: 30) addSeconds: 3600) printString equals: '12:30 am'.
	self should: [ '25:00' asTime ] raise: DateError
]

{ #category : 'tests' }
TimeTest >> testMoments [
	| moment |
	moment := '2001-09-09T03:46:40.25+02:00' asDateAndTime.
	self assert: moment asUnixTime equals: 1000000000.
	self assert: moment asUTC printString equals: '2001-09-09T01:46:40.25+00:00'.
	self assert: moment asUTC equals: moment.
	self assert: (moment + 1 day) - moment equals: 24 hours.
	self assert: (moment offset: -3.5 hours) printString equals: '2001-09-08T22:16:40.25-03:30'
]

{ #category : 'tests' }
TimeTest >> testDurations [
	self assert: (90 minutes + 1.5 seconds) printString equals: '0:01:30:01.5'.
	self assert: '-1:02:00:00' asDuration equals: -26 hours.
	self assert: 1 hour / 20 minutes equals: 3
]

{ #category : 'tests' }
TimeTest >> testReadingLeavesTheRest [
	| stream |
	stream := '2024-03-05 or 14:30, then' readStream.
	self assert: (Date readFrom: stream) dayOfMonth equals: 5.
	self assert: (Time readFrom: (stream skip: 3)) minute equals: 30.
	self assert: stream upToEnd equals: ', then'
]

{ #category : 'tests' }
TimeTest >> testSpans [
	| month |
	month := Month year: 2024 month: 2.
	self assert: { month dates size. month workDates size. month weeks size } equals: #(29 21 5).
	self assert: (month includes: '2024-02-29' asDate).
	self deny: (month includes: month next start).
	self assert: month previous previous printString equals: 'December 2023'.
	self assert: (month asYear intersection: month) duration equals: 29 days.
	self assert: (Year year: 2024) next daysInYear equals: 365
]

{ #category : 'tests' }
TimeTest >> testPatternsAndOddYears [
	self assert: (Date readFrom: '05.3.24' pattern: 'dd.m.yy') equals: '2024-03-05' asDate.
	self should: [ Date readFrom: '5-3-2024' pattern: 'd.m.y' ] raise: DateError.
	self assert: '3/5/24' asDate year equals: 2024.
	self assert: '-0044-03-15T1200Z' asDateAndTime printString equals: '-0044-03-15T12:00:00+00:00'
]

{ #category : 'tests' }
TimeTest >> testAnotherLocalZone [
	| zone |
	zone := DateAndTime localTimeZone.
	[
		DateAndTime localTimeZone: (TimeZone offset: -5 hours).
		self assert: (DateAndTime fromUnixTime: 0) printString equals: '1969-12-31T19:00:00-05:00' ]
		ensure: [ DateAndTime localTimeZone: zone ]
]

{ #category : 'tests' }
TimeTest >> testStoreStringsEvaluate [
	{ Date today. DateAndTime now. Time now. -1.5 seconds. Character cr. 0.5s1 to: 2 } do: [ :each |
		self assert: (Compiler evaluate: each storeString) equals: each ]
]
