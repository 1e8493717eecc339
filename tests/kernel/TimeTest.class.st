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
