"
Handlers, cleanups, and what a program sees of its stack.
"
Class {
	#name : 'ExceptionTest',
	#superclass : 'TestCase',
	#package : 'Kernel-Tests'
}

{ #category : 'tests' }
ExceptionTest >> testHandlerActions [
	| tries |
	tries := 0.
	self
		assert: ([
			(tries := tries + 1) < 3 ifTrue: [ Error signal ].
			tries ]
			on: Error
			do: [ :error | error retry ])
		equals: 3.
	self assert: ([ 1 / 0 ] on: ZeroDivide do: [ :error | error retryUsing: [ 5 ] ]) equals: 5.
	self assert: ([ 1 / 0 + 1 ] on: ZeroDivide do: [ :error | error resume: 6 ]) equals: 7.
	self assert: ([ nil foo ] on: Error do: [ :error | error return ]) equals: nil
]

{ #category : 'tests' }
ExceptionTest >> testPassAndOuter [
	self
		assert: ([
			[ Warning signal + 1 ] on: Warning do: [ :inner |
				inner pass.
				0 ] ]
			on: Warning
			do: [ :outer | outer resume: 1 ])
		equals: 2.
	self
		assert: ([ [ Warning signal + 1 ] on: Warning do: [ :inner | inner outer + 10 ] ]
			on: Warning
			do: [ :outer | outer resume: 1 ])
		equals: 11.
	self
		assert: ([
			Notification signal.
			#went ]
			on: Notification
			do: [ :note | note pass ])
		equals: #went
]

{ #category : 'tests' }
ExceptionTest >> testResignalStartsAtTheSignaller [
	self
		assert: ([ [ Warning signal ] on: ZeroDivide do: [ #inner ] ] on: Warning do: [ :warning |
			warning resignalAs: ZeroDivide new ])
		equals: #inner
]

{ #category : 'tests' }
ExceptionTest >> testSets [
	self assert: ([ 1 / 0 ] on: NotFound , ZeroDivide do: [ #set ]) equals: #set.
	self
		assert: ([ [ 1 / 0 ] on: Error - ZeroDivide do: [ #inner ] ] on: Error do: [ #outer ])
		equals: #outer
]

{ #category : 'tests' }
ExceptionTest >> testCleanupsRunAfterTheHandler [
	| log |
	log := OrderedCollection new.
	[ [ [ Error signal ] ensure: [ log add: #ensure ] ] ifCurtailed: [ log add: #curtailed ] ]
		on: Error
		do: [ log add: #handler ].
	[ 1 ] ifCurtailed: [ log add: #wrong ].
	self assert: log asArray equals: #(handler ensure curtailed)
]

{ #category : 'tests' }
ExceptionTest >> testErrorsCannotResume [
	self
		should: [ [ Error signal ] on: Error do: [ :error | error resume ] ]
		raise: IllegalResumeAttempt
]

{ #category : 'tests' }
ExceptionTest >> testDescriptions [
	self
		assert: ({
			[ nil foo: 1 ].
			[ #(1) at: 2 ].
			[ Dictionary new at: #k ].
			[ self error: 'mine' ].
			[ [ :x | x ] value ] }
			collect: [ :each | each on: Error do: [ :error | error description ] ])
		equals: #('MessageNotUnderstood: UndefinedObject does not understand #foo:'
			'SubscriptOutOfBounds: 2 is not between 1 and 1'
			'KeyNotFound: key #k not found in Dictionary' 'Error: mine'
			'ArgumentsCountMismatch: This block accepts 1 argument, but was called with 0 arguments.')
]

{ #category : 'tests' }
ExceptionTest >> testThisContext [
	self assert: thisContext selector equals: #testThisContext.
	self assert: [ thisContext ] value printString equals: '[] in ExceptionTest>>testThisContext'.
	self assert: [ thisContext receiver ] value identicalTo: self.
	self assert: (thisContext stack anySatisfy: [ :each | each selector == #runCase ]).
	self assert: (thisContext sourceLine includesSubstring: 'this very line')
]

{ #category : 'tests' }
ExceptionTest >> testReportNamesTheProgramsLine [
	| report |
	report := [ #(1) at: 2 ] on: Error do: [ :error | (ErrorReport on: error) printString lines ].
	self assert: ('*ExceptionTest.class.st:*:*: SubscriptOutOfBounds: *' match: report first).
	self
		assert: (report second copyFrom: (report third indexOf: $^) to: report third size + 4)
		equals: 'at: 2'
]
