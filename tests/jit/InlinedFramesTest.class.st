"
Each test makes sum:with: hot, so that its blocks and their callers are inlined into one frame with
virtual objects, and then does something drastic from the innermost of them.
"
Class {
	#name : 'InlinedFramesTest',
	#superclass : 'TestCase',
	#instVars : [ 'cleanups', 'action', 'subject' ],
	#package : 'JitTests'
}

{ #category : 'running' }
InlinedFramesTest >> setUp [
	cleanups := 0.
	subject := Tally new.
	action := [ 1 ].
	5000 timesRepeat: [ [ self sum: #(1 2 3) with: subject ] opaqueValue ].
	cleanups := 0
]

{ #category : 'private' }
InlinedFramesTest >> sum: numbers with: aTally [
	| local |
	local := Tally new.
	numbers do: [ :each |
		[ local add: each + aTally count.
		local addAfter: action ] ensure: [ cleanups := cleanups + 1 ] ].
	^ local count
]

{ #category : 'private' }
InlinedFramesTest >> counting: aString during: aBlock [
	| before |
	before := Smalltalk counter: aString.
	aBlock opaqueValue.
	^ (Smalltalk counter: aString) - before
]

{ #category : 'private' }
InlinedFramesTest >> assertSumOf: numbers is: expected [
	self assert: [ self sum: numbers with: subject ] opaqueValue equals: expected.
	self assert: cleanups equals: numbers size
]

{ #category : 'private' }
InlinedFramesTest >> assertAllocatesNothing: aBlock [
	| bytes |
	2 timesRepeat: [
		bytes := self counting: 'allocated_bytes' during: [ 1 to: 5000 do: [ :i | aBlock opaqueValue ] ] ].
	self assert: bytes < 100 description: bytes printString , ' bytes in 5,000 evaluations'
]

{ #category : 'private' }
InlinedFramesTest >> assertDeoptimizes: aBlock [
	self assert: (self counting: 'deoptimizations' during: aBlock) > 0
]

{ #category : 'tests' }
InlinedFramesTest >> testNothingIsAllocated [
	self assertAllocatesNothing: [ self sum: #(1 2 3) with: subject ]
]

{ #category : 'tests' }
InlinedFramesTest >> testHotInjectAllocatesNothing [
	| numbers sum |
	numbers := (1 to: 100) asOrderedCollection.
	self assertAllocatesNothing: [
		sum := numbers inject: 0.5 into: [ :total :each | total + (each * each) ] ].
	self assert: sum equals: 338350.5
]

{ #category : 'tests' }
InlinedFramesTest >> testFailedGuard [
	self assertDeoptimizes: [ self assertSumOf: { 1. 1 / 2. 2 raisedTo: 70 } is: (2 raisedTo: 70) + (9 / 2) ]
]

{ #category : 'tests' }
InlinedFramesTest >> testUnwindingRunsEnsure [
	action := [ Error signal ].
	self assert: ([ self sum: #(1 2 3) with: subject ] on: Error do: [ :error | 7 ]) equals: 7.
	self assert: cleanups equals: 1
]

{ #category : 'tests' }
InlinedFramesTest >> testResumption [
	action := [ Notification signal ].
	[ self assertSumOf: #(1 2 3) is: 36 ] on: Notification do: [ :notice | notice resume: 10 ]
]

{ #category : 'tests' }
InlinedFramesTest >> testReceiverKeepsItsIdentity [
	action := [
		(thisContext findContextSuchThat: [ :each | each selector = #addAfter: ]) receiver add: 100.
		0 ].
	self assertSumOf: #(1 2 3) is: 306
]

{ #category : 'tests' }
InlinedFramesTest >> testEverythingAtOnce [
	"The handler lets another process run, which swaps an object that the suspended frame holds."

	| done |
	done := Semaphore new.
	action := [ Notification signal ].
	self assertDeoptimizes: [
		[ self assertSumOf: #(1 2 3.5) is: 6.5 + 30 + 200 ] on: Notification do: [ :notice |
			[
			subject become: (Tally new add: 100).
			Smalltalk garbageCollect.
			done signal ] fork.
			done wait.
			notice resume: 10 ] ]
]
