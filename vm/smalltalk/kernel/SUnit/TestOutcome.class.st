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
	test := aTestCase.
	status := #passed.
	duration := [ self runAndNoteDefects ] timeToRun.
	(status ~~ #skipped and: [ test isExpectedFailure ]) ifFalse: [ ^ self ].
	self isDefect ifTrue: [ ^ status := #expectedFailure ].
	status := #unexpectedPass.
	message := 'This test was expected to fail, but it passed.'.
	report := message , String lf
]

{ #category : 'private' }
TestOutcome >> note: anException [
	"The first defect counts, not one that tearDown adds."

	self isDefect ifTrue: [ ^ self ].
	(anException isKindOf: UnhandledError) ifTrue: [ ^ self note: anException exception ].
	(anException isKindOf: TestSkipped) ifTrue: [
		message := anException messageText.
		^ status := #skipped ].
	status := (anException isKindOf: TestFailure) ifTrue: [ #failure ] ifFalse: [ #error ].
	message := anException class name asString.
	report := message , String lf.
	(ErrorReport on: anException) in: [ :details |
		message := details description.
		report := (details trimBelow: #runCase) printString ]
]

{ #category : 'private' }
TestOutcome >> runAndNoteDefects [
	"The failure action takes what no handler sees: an error in a forked process, or in the report."

	| process outerAction |
	process := Processor activeProcess.
	outerAction := process failureAction.
	process failureAction: [ :exception |
		self note: exception.
		process isActiveProcess ifTrue: [ ^ self ] ].
	[
		[ test runCase ]
			on: TestFailure , TestSkipped , UnhandledException
			do: [ :exception | self note: exception ] ] ensure: [ process
			failureAction: outerAction ]
]
