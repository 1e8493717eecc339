"
SUnit itself, on test classes that are made on the fly.
"
Class {
	#name : 'SUnitTest',
	#superclass : 'TestCase',
	#instVars : [ 'sample' ],
	#package : 'Kernel-Tests'
}

{ #category : 'running' }
SUnitTest >> setUp [
	sample := TestCase newSubclass
]

{ #category : 'tests' }
SUnitTest >> testOutcomes [
	| result |
	sample
		compile: 'testPasses';
		compile: 'testFails self assert: 1 equals: 2';
		compile: 'testErrs 1 / 0';
		compile: 'testSkips self skip';
		compile: 'testKnown <expectedFailure> self fail';
		compile: 'testFixed <expectedFailure>';
		compile: 'testForks [ nil foo ] forkAndWait'.
	result := sample suite run.
	self
		assert: (result outcomes collect: [ :each | each test selector -> each status ]) asArray
		equals: {
			#testErrs -> #error.
			#testFails -> #failure.
			#testFixed -> #unexpectedPass.
			#testForks -> #error.
			#testKnown -> #expectedFailure.
			#testPasses -> #passed.
			#testSkips -> #skipped }.
	self assert: result printString equals: '2 passed, 4 failed, 1 skipped'
]

{ #category : 'tests' }
SUnitTest >> testAssertionsFail [
	{
		[ self deny: true ].
		[ self assert: 1 identicalTo: 1.0 ].
		[ self should: [ 1 ] raise: Error ].
		[ self shouldnt: [ 1 / 0 ] raise: Error ].
		[ self assertCollection: #(1) hasSameElements: #(1 2) ].
		[ self assert: 1.0 closeTo: 1.1 ] }
		do: [ :each |
			self
				assert: ([
					each value.
					#passed ]
					on: TestFailure
					do: [ #failed ])
				equals: #failed ]
]

{ #category : 'tests' }
SUnitTest >> testResourceIsSharedAndReleased [
	| resource log |
	resource := TestResource newSubclass.
	Smalltalk
		at: #SampleResource put: resource;
		at: #SampleLog put: (log := OrderedCollection new).
	resource compile: 'setUp SampleLog add: #up'; compile: 'tearDown SampleLog add: #down'.
	sample class compile: 'resources ^ { SampleResource }'.
	sample
		compile: 'testA SampleLog add: #a. self fail';
		compile: 'testB SampleLog add: #b';
		compile: 'tearDown SampleLog add: #tidy'.
	sample suite run.
	Smalltalk removeKey: #SampleResource; removeKey: #SampleLog.
	self assert: log asArray equals: #(up a tidy b tidy down)
]

{ #category : 'tests' }
SUnitTest >> testJUnitEscapes [
	| xml |
	sample compile: 'testA self fail: ''<&>'' , Character null asString'.
	xml := (JUnitReport on: sample suite run) printString.
	self assert: (xml includesSubstring: 'tests="1" failures="1" errors="0"').
	self assert: (xml includesSubstring: 'message="TestFailure: &#60;&#38;&#62;').
	self deny: (xml includes: Character null)
]

{ #category : 'tests' }
SUnitTest >> testParametersMultiplyTests [
	| class result |
	class := (ParametrizedTestCase << #Sample) slots: #(a b); build.
	class compile: 'a: x a := x'; compile: 'b: x b := x'; compile: 'testLess self assert: a < b'.
	class class compile: 'testParameters ^ ParametrizedTestMatrix new
		forSelector: #a addOptions: #(1 3); forSelector: #b addOptions: { 2. [ 4 ] }; yourself'.
	result := class suite run.
	self assert: { result passedCount. result failureCount } equals: #(3 1)
]
