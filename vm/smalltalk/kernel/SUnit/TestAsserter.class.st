"
The assertions that tests and resources share.
"
Class {
	#name : 'TestAsserter',
	#superclass : 'Object',
	#package : 'SUnit'
}

{ #category : 'asserting' }
TestAsserter class >> assert: aBoolean description: aStringOrBlock [
	self basicNew assert: aBoolean description: aStringOrBlock
]

{ #category : 'asserting' }
TestAsserter >> assert: aBoolean [
	self assert: aBoolean description: 'Assertion failed'
]

{ #category : 'asserting' }
TestAsserter >> assert: aBoolean description: aStringOrBlock [
	aBoolean value ifFalse: [ self fail: aStringOrBlock value ]
]

{ #category : 'asserting' }
TestAsserter >> assert: aBoolean description: aStringOrBlock resumable: isResumable [
	aBoolean value ifFalse: [
		(isResumable ifTrue: [ ResumableTestFailure ] ifFalse: [ TestFailure ])
			signal: aStringOrBlock value ]
]

{ #category : 'asserting' }
TestAsserter >> deny: aBoolean [
	self deny: aBoolean description: 'Denial failed'
]

{ #category : 'asserting' }
TestAsserter >> deny: aBoolean description: aStringOrBlock [
	self assert: aBoolean value not description: aStringOrBlock
]

{ #category : 'asserting' }
TestAsserter >> deny: aBoolean description: aStringOrBlock resumable: isResumable [
	self assert: aBoolean value not description: aStringOrBlock resumable: isResumable
]

{ #category : 'asserting' }
TestAsserter >> assert: actual equals: expected [
	self
		assert: actual = expected
		description: [ self comparingStringBetween: actual and: expected ]
]

{ #category : 'asserting' }
TestAsserter >> deny: actual equals: unwanted [
	self deny: unwanted = actual description: [
		'Unexpected equality of ' , (self describe: actual) , ' and ' , (self describe: unwanted)
			, '.' ]
]

{ #category : 'asserting' }
TestAsserter >> assert: actual identicalTo: expected [
	self assert: expected == actual description: [
		(self describe: actual) , ' is not identical to ' , (self describe: expected) , '.' ]
]

{ #category : 'asserting' }
TestAsserter >> deny: actual identicalTo: unwanted [
	self deny: unwanted == actual description: [
		'Unexpected identity of ' , (self describe: actual) , '.' ]
]

{ #category : 'asserting' }
TestAsserter >> assert: actual closeTo: expected [
	self assert: actual closeTo: expected precision: Float defaultComparisonPrecision
]

{ #category : 'asserting' }
TestAsserter >> assert: actual closeTo: expected precision: precision [
	self assert: (actual closeTo: expected precision: precision) description: [
		self comparingStringBetween: actual and: expected ]
]

{ #category : 'asserting' }
TestAsserter >> deny: actual closeTo: unwanted [
	self deny: actual closeTo: unwanted precision: Float defaultComparisonPrecision
]

{ #category : 'asserting' }
TestAsserter >> assertEmpty: aCollection [
	self assert: aCollection isEmpty description: [
		(self describe: aCollection) , ' should have been empty.' ]
]

{ #category : 'asserting' }
TestAsserter >> denyEmpty: aCollection [
	self deny: aCollection isEmpty description: [
		(self describe: aCollection) , ' should not have been empty.' ]
]

{ #category : 'asserting' }
TestAsserter >> assertCollection: actual equals: expected [
	self assert: actual equals: expected
]

{ #category : 'asserting' }
TestAsserter >> denyCollection: actual equals: unwanted [
	self deny: actual equals: unwanted
]

{ #category : 'asserting' }
TestAsserter >> assertCollection: actual hasSameElements: expected [
	self
		assert: ((actual includesAll: expected) and: [ expected includesAll: actual ])
		description: [ self comparingStringBetween: actual and: expected ]
]

{ #category : 'asserting' }
TestAsserter >> denyCollection: actual hasSameElements: unwanted [
	self deny: ((actual includesAll: unwanted) and: [ unwanted includesAll: actual ])
]

{ #category : 'asserting' }
TestAsserter >> assertCollection: actual includesAll: expected [
	self assert: (actual includesAll: expected) description: [
		(self describe: actual) , ' does not include all of ' , (self describe: expected) , '.' ]
]

{ #category : 'asserting' }
TestAsserter >> assertCollection: actual includesAny: expected [
	self assert: (actual includesAny: expected) description: [
		(self describe: actual) , ' includes none of ' , (self describe: expected) , '.' ]
]

{ #category : 'asserting' }
TestAsserter >> denyCollection: actual includesAll: unwanted [
	self deny: (actual includesAll: unwanted)
]

{ #category : 'asserting' }
TestAsserter >> denyCollection: actual includesAny: unwanted [
	self deny: (actual includesAny: unwanted)
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock [
	self assert: aBlock value
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock description: aString [
	self assert: aBlock value description: aString
]

{ #category : 'asserting' }
TestAsserter >> shouldnt: aBlock [
	self deny: aBlock value
]

{ #category : 'asserting' }
TestAsserter >> shouldnt: aBlock description: aString [
	self deny: aBlock value description: aString
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock raise: anExceptionClass [
	self should: aBlock raise: anExceptionClass withExceptionDo: [ :exception | ]
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock raise: anExceptionClass description: aString [
	self assert: (self executeShould: aBlock inScopeOf: anExceptionClass) description: aString
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock raise: anExceptionClass withExceptionDo: checkBlock [
	aBlock on: anExceptionClass do: [ :exception |
		checkBlock cull: exception.
		^ self ].
	self fail: 'Expected ' , anExceptionClass printString , ' to be signalled.'
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock raise: anExceptionClass whoseDescriptionIncludes: part description: aString [
	self should: aBlock raise: anExceptionClass withExceptionDo: [ :exception |
		self assert: (exception description includesSubstring: part) description: aString ]
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock raise: anExceptionClass whoseDescriptionDoesNotInclude: part description: aString [
	self should: aBlock raise: anExceptionClass withExceptionDo: [ :exception |
		self deny: (exception description includesSubstring: part) description: aString ]
]

{ #category : 'asserting' }
TestAsserter >> shouldnt: aBlock raise: anExceptionClass [
	aBlock on: anExceptionClass do: [ :exception |
		self fail: 'Unexpected ' , exception description ]
]

{ #category : 'asserting' }
TestAsserter >> shouldnt: aBlock raise: anExceptionClass description: aString [
	self deny: (self executeShould: aBlock inScopeOf: anExceptionClass) description: aString
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock notTakeMoreThan: aDuration [
	^ aBlock valueWithin: aDuration onTimeout: [
		self fail: 'The block took more than ' , aDuration humanReadablePrintString , '.' ]
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock notTakeMoreThanMilliseconds: count [
	^ self should: aBlock notTakeMoreThan: count milliSeconds
]

{ #category : 'asserting' }
TestAsserter >> shouldFix: aBlock [
	self should: aBlock raise: Exception
]

{ #category : 'asserting' }
TestAsserter >> fail [
	self fail: 'Assertion failed'
]

{ #category : 'asserting' }
TestAsserter >> fail: aString [
	TestFailure signal: aString
]

{ #category : 'asserting' }
TestAsserter >> signalFailure: aString [
	self fail: aString
]

{ #category : 'asserting' }
TestAsserter >> deny: actual closeTo: unwanted precision: precision [
	self deny: (actual closeTo: unwanted precision: precision)
]

{ #category : 'asserting' }
TestAsserter >> shouldnt: aBlock raise: anExceptionClass whoseDescriptionIncludes: part description: aString [
	aBlock
		on: anExceptionClass
		do:
			[ :exception | self deny:
				(exception description includesSubstring: part) description: aString ]
]

{ #category : 'skipping' }
TestAsserter >> skip [
	self skip: 'Skipped'
]

{ #category : 'skipping' }
TestAsserter >> skip: aString [
	TestSkipped signal: aString
]

{ #category : 'skipping' }
TestAsserter >> skipUnless: aBoolean [
	aBoolean value ifFalse: [ self skip ]
]

{ #category : 'accessing' }
TestAsserter >> defaultTestError [
	^ Error
]

{ #category : 'accessing' }
TestAsserter >> defaultTestFailure [
	^ TestFailure
]

{ #category : 'accessing' }
TestAsserter >> classForTestResult [
	^ TestResult
]

{ #category : 'accessing' }
TestAsserter >> classForTestSuite [
	^ TestSuite
]

{ #category : 'accessing' }
TestAsserter >> classForTestResource [
	^ TestResource
]

{ #category : 'running' }
TestAsserter >> setUp [
]

{ #category : 'running' }
TestAsserter >> tearDown [
]

{ #category : 'private' }
TestAsserter >> executeShould: aBlock inScopeOf: anExceptionClass [
	^ [
		aBlock value.
		false ]
		on: anExceptionClass
		do: [ :exception | exception return: true ]
]

{ #category : 'private' }
TestAsserter >> describe: anObject [
	^ anObject printStringLimitedTo: 500
]

{ #category : 'private' }
TestAsserter >> comparingStringBetween: actual and: expected [
	^ 'Got ' , (self describe: actual) , ' instead of ' , (self describe: expected) , '.'
]
