"
What facet test does. A pattern names test classes, with * for any characters; Class>>selector
narrows it to some of their tests.
"
Class {
	#name : 'TestCommand',
	#superclass : 'Object',
	#instVars : [ 'patterns', 'junitPath', 'isVerbose' ],
	#package : 'SUnit'
}

{ #category : 'running' }
TestCommand class >> run [
	self new runWith: Smalltalk arguments
]

{ #category : 'running' }
TestCommand >> runWith: arguments [
	| tests result |
	self parse: arguments readStream.
	tests := self selectedTests.
	result := TestResult new.
	[ tests do: [ :each | self run: each for: result ] ] ensure: [
		TestResource resetResources: (TestSuite new addTests: tests; resources) ].
	Stdio stdout print: result; lf.
	junitPath ifNotNil: [ self writeReportOf: result ].
	result hasPassed ifFalse: [ Smalltalk exitFailure ]
]

{ #category : 'private' }
TestCommand >> parse: arguments [
	patterns := OrderedCollection new.
	isVerbose := false.
	arguments do: [ :each |
		each = '--junit'
			ifTrue: [
				junitPath := arguments next ifNil: [
					self refuse: '--junit needs the name of a file' ] ]
			ifFalse: [ self parseWord: each ] ]
]

{ #category : 'private' }
TestCommand >> parseWord: aString [
	aString = '--verbose' ifTrue: [ ^ isVerbose := true ].
	(aString beginsWith: '--junit=') ifTrue: [ ^ junitPath := aString copyAfter: $= ].
	(aString beginsWith: '-') ifTrue: [ self refuse: 'there is no option ' , aString ].
	patterns add: aString
]

{ #category : 'private' }
TestCommand >> refuse: aString [
	Stdio stderr
		nextPutAll: 'facet test: ';
		nextPutAll: aString;
		lf.
	Smalltalk exit: 2
]

{ #category : 'private' }
TestCommand >> selectedTests [
	| classes |
	classes := Smalltalk loadedClasses select: [ :each |
		(each inheritsFrom: UnloadedClass) or: [
			(each inheritsFrom: TestCase) and: [
				(each property: #isKernel) not and: [ each isAbstract not ] ] ] ].
	classes sort: #name ascending.
	patterns ifEmpty: [
		^ (classes flatCollect: [ :each | self testsOf: each ]) ifEmpty: [
			self refuse: 'no tests are loaded; name their folder with --load' ] ].
	^ (patterns flatCollect: [ :each | self testsOf: classes matching: each ]) removeDuplicates
]

{ #category : 'private' }
TestCommand >> testsOf: classes matching: aString [
	| parts selector found |
	parts := aString splitOn: '>>'.
	selector := (parts at: 2 ifAbsent: [ '*' ]) withoutPrefix: '#'.
	found := (classes select: [ :each | parts first match: each name ]) flatCollect: [ :each |
		self testsOf: each ].
	^ (found select: [ :each | selector match: each selector ]) ifEmpty: [
		self refuse: 'no test matches ' , aString ]
]

{ #category : 'private' }
TestCommand >> testsIn: aTest [
	^ (aTest isKindOf: TestSuite)
		ifTrue: [ aTest tests flatCollect: [ :each | self testsIn: each ] ]
		ifFalse: [ { aTest } ]
]

{ #category : 'private' }
TestCommand >> show: anOutcome [
	(isVerbose or: [ anOutcome isDefect ]) ifFalse: [ ^ self ].
	Stdio stdout
		nextPutAll: anOutcome status asUppercase;
		space;
		print: anOutcome test;
		lf.
	anOutcome isDefect ifTrue: [ Stdio stdout nextPutAll: anOutcome report; lf ]
]

{ #category : 'private' }
TestCommand >> writeReportOf: aResult [
	[ junitPath asFileReference contents: (JUnitReport on: aResult) printString ]
		on: FileException
		do: [ :error | self refuse: error messageText ]
]

{ #category : 'private' }
TestCommand >> testsOf: aClass [
	^ (aClass inheritsFrom: UnloadedClass)
		ifTrue: [ UnloadedTest allOf: aClass ]
		ifFalse: [ self testsIn: aClass suite ]
]

{ #category : 'private' }
TestCommand >> run: aTestCase for: aResult [
	self show: ([ aResult runCase: aTestCase ] ifCurtailed: [
		Stdio stderr nextPutAll: 'facet test: the run was cut short in '; print: aTestCase; lf.
		Smalltalk exitFailure ])
]
