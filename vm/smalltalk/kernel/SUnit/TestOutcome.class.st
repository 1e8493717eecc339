"
How one test ended. The status is #passed, #failure, #error, #skipped, #expectedFailure or
#unexpectedPass.
"
Class {
	#name : 'TestOutcome',
	#superclass : 'Object',
	#instVars : [ 'test', 'status', 'message', 'report', 'duration' ],
	#package : 'SUnit'
}

{ #category : 'instance creation' }
TestOutcome class >> ofRunning: aTestCase [
	^ self new run: aTestCase; yourself
]

{ #category : 'accessing' }
TestOutcome >> test [
	^ test
]

{ #category : 'accessing' }
TestOutcome >> status [
	^ status
]

{ #category : 'accessing' }
TestOutcome >> message [
	^ message
]

{ #category : 'accessing' }
TestOutcome >> report [
	"The message with its place and stack."

	^ report
]

{ #category : 'accessing' }
TestOutcome >> duration [
	^ duration
]

{ #category : 'testing' }
TestOutcome >> isDefect [
	^ #(failure error unexpectedPass) includes: status
]

{ #category : 'private' }
TestOutcome >> run: aTestCase [
	| process outerAction |
	test := aTestCase.
	status := #passed.
	process := Processor activeProcess.
	outerAction := process failureAction.
	process failureAction: [ :exception | self note: exception ].
	duration := [
		[ test runCase ] on: TestFailure , TestSkipped , UnhandledException do: [ :exception |
			self note: exception ] ] timeToRun.
	process failureAction: outerAction.
	(status ~~ #skipped and: [ test isExpectedFailure ]) ifFalse: [ ^ self ].
	self isDefect ifTrue: [ ^ status := #expectedFailure ].
	status := #unexpectedPass.
	message := 'This test was expected to fail, but it passed.'.
	report := message , String lf
]

{ #category : 'private' }
TestOutcome >> note: anException [
	"The first defect counts, not one that tearDown adds."

	| details |
	self isDefect ifTrue: [ ^ self ].
	(anException isKindOf: UnhandledError) ifTrue: [ ^ self note: anException exception ].
	(anException isKindOf: TestSkipped) ifTrue: [
		message := anException messageText.
		^ status := #skipped ].
	status := (anException isKindOf: TestFailure) ifTrue: [ #failure ] ifFalse: [ #error ].
	details := (ErrorReport on: anException) trimBelow: #runCase.
	message := details description.
	report := details printString
]
