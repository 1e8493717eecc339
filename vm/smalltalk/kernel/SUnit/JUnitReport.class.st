"
A TestResult as JUnit XML, with a suite for each test class.
"
Class {
	#name : 'JUnitReport',
	#superclass : 'Object',
	#instVars : [ 'result' ],
	#package : 'SUnit'
}

{ #category : 'instance creation' }
JUnitReport class >> on: aTestResult [
	^ self new setResult: aTestResult
]

{ #category : 'printing' }
JUnitReport >> printOn: aStream [
	aStream nextPutAll: '<?xml version="1.0" encoding="UTF-8"?>'; lf.
	self open: 'testsuites' with: (self totalsOf: result outcomes) on: aStream.
	(result outcomes groupedBy: [ :each | each test printString copyUpTo: $> ])
		keysAndValuesDo: [ :name :outcomes |
			self
				open: 'testsuite'
				with: { 'name' -> name } , (self totalsOf: outcomes)
				on: aStream.
			outcomes do: [ :each | self print: each className: name on: aStream ].
			aStream nextPutAll: '</testsuite>'; lf ].
	aStream nextPutAll: '</testsuites>'; lf
]

{ #category : 'private' }
JUnitReport >> setResult: aTestResult [
	result := aTestResult
]

{ #category : 'private' }
JUnitReport >> tagOf: anOutcome [
	anOutcome status == #unexpectedPass ifTrue: [ ^ #failure ].
	^ (#(failure error skipped) includes: anOutcome status) ifTrue: [ anOutcome status ]
]

{ #category : 'private' }
JUnitReport >> secondsOf: outcomes [
	^ (outcomes sum: [ :each | each duration totalSeconds ]) printShowingDecimalPlaces: 6
]

{ #category : 'private' }
JUnitReport >> totalsOf: outcomes [
	| tags |
	tags := outcomes collect: [ :each | self tagOf: each ] as: Bag.
	^ {
		'tests' -> outcomes size.
		'failures' -> (tags occurrencesOf: #failure).
		'errors' -> (tags occurrencesOf: #error).
		'skipped' -> (tags occurrencesOf: #skipped).
		'time' -> (self secondsOf: outcomes) }
]

{ #category : 'private' }
JUnitReport >> print: anOutcome className: name on: aStream [
	self
		open: 'testcase'
		with: {
			'classname' -> name.
			'name' -> anOutcome test selector.
			'time' -> (self secondsOf: { anOutcome }) }
		on: aStream.
	(self tagOf: anOutcome) ifNotNil: [ :tag |
		self open: tag with: { 'message' -> anOutcome message } on: aStream.
		self escape: (anOutcome report ifNil: [ '' ]) on: aStream.
		aStream
			nextPutAll: '</';
			nextPutAll: tag;
			nextPut: $>;
			lf ].
	aStream nextPutAll: '</testcase>'; lf
]

{ #category : 'private' }
JUnitReport >> open: tag with: attributes on: aStream [
	aStream nextPut: $<; nextPutAll: tag.
	attributes do: [ :each |
		aStream
			space;
			nextPutAll: each key;
			nextPutAll: '="'.
		self escape: each value asString on: aStream.
		aStream nextPut: $" ].
	aStream nextPut: $>; lf
]

{ #category : 'private' }
JUnitReport >> escape: aString on: aStream [
	"XML has no way to write most control characters."

	aString do: [ :each |
		| code |
		code := each codePoint.
		('<>&"' includes: each)
			ifTrue: [
				aStream
					nextPutAll: '&#';
					print: code;
					nextPut: $; ]
			ifFalse: [
				aStream
					nextPut: (((code < 32 and: [ (#(9 10 13) includes: code) not ]) or: [
						code between: 16rFFFE and: 16rFFFF ])
						ifTrue: [ 16rFFFD asCharacter ]
						ifFalse: [ each ]) ] ]
]
