"
The outcomes of the tests that have run.
"
Class {
	#name : 'TestResult',
	#superclass : 'Object',
	#instVars : [ 'outcomes' ],
	#package : 'SUnit'
}

{ #category : 'exceptions' }
TestResult class >> failure [
	^ TestFailure
]

{ #category : 'exceptions' }
TestResult class >> error [
	^ Error
]

{ #category : 'exceptions' }
TestResult class >> skip [
	^ TestSkipped
]

{ #category : 'initialization' }
TestResult >> initialize [
	outcomes := OrderedCollection new
]

{ #category : 'running' }
TestResult >> runCase: aTestCase [
	^ outcomes add: (TestOutcome ofRunning: aTestCase)
]

{ #category : 'accessing' }
TestResult >> outcomes [
	^ outcomes
]

{ #category : 'accessing' }
TestResult >> passed [
	^ self testsWith: #(passed)
]

{ #category : 'accessing' }
TestResult >> failures [
	^ self testsWith: #(failure unexpectedPass)
]

{ #category : 'accessing' }
TestResult >> errors [
	^ self testsWith: #(error)
]

{ #category : 'accessing' }
TestResult >> skipped [
	^ self testsWith: #(skipped)
]

{ #category : 'accessing' }
TestResult >> expectedDefects [
	^ self testsWith: #(expectedFailure)
]

{ #category : 'accessing' }
TestResult >> unexpectedPasses [
	^ self testsWith: #(unexpectedPass)
]

{ #category : 'accessing' }
TestResult >> defects [
	^ self errors , self failures
]

{ #category : 'accessing' }
TestResult >> runCount [
	^ outcomes size - self skippedCount
]

{ #category : 'accessing' }
TestResult >> passedCount [
	^ self passed size
]

{ #category : 'accessing' }
TestResult >> failureCount [
	^ self failures size
]

{ #category : 'accessing' }
TestResult >> errorCount [
	^ self errors size
]

{ #category : 'accessing' }
TestResult >> skippedCount [
	^ self skipped size
]

{ #category : 'accessing' }
TestResult >> expectedDefectCount [
	^ self expectedDefects size
]

{ #category : 'accessing' }
TestResult >> unexpectedPassCount [
	^ self unexpectedPasses size
]

{ #category : 'accessing' }
TestResult >> tests [
	^ outcomes collect: [ :each | each test ]
]

{ #category : 'accessing' }
TestResult >> expectedPassCount [
	^ self passedCount
]

{ #category : 'accessing' }
TestResult >> unexpectedFailureCount [
	^ (self testsWith: #(failure)) size
]

{ #category : 'accessing' }
TestResult >> unexpectedErrorCount [
	^ self errorCount
]

{ #category : 'testing' }
TestResult >> hasPassed [
	^ self defects isEmpty
]

{ #category : 'testing' }
TestResult >> hasFailures [
	^ self failures notEmpty
]

{ #category : 'testing' }
TestResult >> hasErrors [
	^ self errors notEmpty
]

{ #category : 'printing' }
TestResult >> printOn: aStream [
	"An expected failure counts as passed, and an error as failed."

	aStream
		print: self passedCount + self expectedDefectCount;
		nextPutAll: ' passed, ';
		print: self defects size;
		nextPutAll: ' failed, ';
		print: self skippedCount;
		nextPutAll: ' skipped'
]

{ #category : 'private' }
TestResult >> testsWith: statuses [
	^ outcomes
		select: [ :each | statuses includes: each status ]
		thenCollect: [ :each | each test ]
]
