"
One test: a unary method whose name starts with test, run between setUp and tearDown.
"
Class {
	#name : 'TestCase',
	#superclass : 'TestAsserter',
	#instVars : [ 'testSelector' ],
	#package : 'SUnit'
}

{ #category : 'instance creation' }
TestCase class >> selector: aSymbol [
	^ self new setTestSelector: aSymbol
]

{ #category : 'instance creation' }
TestCase class >> run: aSymbol [
	^ (self selector: aSymbol) run
]

{ #category : 'instance creation' }
TestCase class >> debug: aSymbol [
	^ (self selector: aSymbol) debug
]

{ #category : 'building suites' }
TestCase class >> suite [
	^ self buildSuite
]

{ #category : 'building suites' }
TestCase class >> buildSuite [
	"An abstract class stands for its concrete subclasses."

	| suite |
	self isAbstract ifFalse: [ ^ self buildSuiteFromSelectors ].
	suite := TestSuite named: self name.
	self allSubclasses
		reject: [ :each | each isAbstract ]
		thenDo: [ :each | suite addTest: each buildSuiteFromSelectors ].
	^ suite
]

{ #category : 'building suites' }
TestCase class >> buildSuiteFromSelectors [
	^ (TestSuite named: self name)
		addTests: (self allTestSelectors collect: [ :each | self selector: each ]);
		yourself
]

{ #category : 'building suites' }
TestCase class >> testSelectors [
	^ self selectors select: [ :each |
		((each beginsWith: 'test') or: [ (self >> each) hasPragmaNamed: #test ]) and: [
			each numArgs = 0 ] ]
]

{ #category : 'building suites' }
TestCase class >> allTestSelectors [
	| selectors |
	selectors := self testSelectors asSet.
	(self shouldInheritSelectors and: [ self superclass ~~ TestCase ]) ifTrue: [
		selectors addAll: self superclass allTestSelectors ].
	^ selectors sorted
]

{ #category : 'building suites' }
TestCase class >> resources [
	^ #()
]

{ #category : 'testing' }
TestCase class >> isAbstract [
	^ self == TestCase
]

{ #category : 'testing' }
TestCase class >> isTestCase [
	^ true
]

{ #category : 'testing' }
TestCase class >> shouldInheritSelectors [
	^ self ~~ TestCase and: [ self superclass isAbstract or: [ self testSelectors isEmpty ] ]
]

{ #category : 'accessing' }
TestCase class >> defaultTimeLimit [
	^ 10 seconds
]

{ #category : 'accessing' }
TestCase >> selector [
	^ testSelector
]

{ #category : 'accessing' }
TestCase >> resources [
	^ self class resources
]

{ #category : 'accessing' }
TestCase >> expectedFailures [
	^ #()
]

{ #category : 'accessing' }
TestCase >> timeLimit: aDuration [
	"Tests have no time limit here."
]

{ #category : 'accessing' }
TestCase >> defaultTimeLimit [
	^ self class defaultTimeLimit
]

{ #category : 'testing' }
TestCase >> isExpectedFailure [
	^ (self expectedFailures includes: testSelector) or: [
		(self class lookupSelector: testSelector)
			ifNil: [ false ]
			ifNotNil: [ :method | method hasPragmaNamed: #expectedFailure ] ]
]

{ #category : 'testing' }
TestCase >> shouldPass [
	^ self isExpectedFailure not
]

{ #category : 'running' }
TestCase >> performTest [
	self perform: testSelector
]

{ #category : 'running' }
TestCase >> runCase [
	self resources do: [ :each | each availableFor: self ].
	[
		self setUp.
		self performTest ] ensure: [ self tearDown ]
]

{ #category : 'running' }
TestCase >> run [
	^ TestSuite new addTest: self; run
]

{ #category : 'running' }
TestCase >> run: aResult [
	aResult runCase: self
]

{ #category : 'running' }
TestCase >> debug [
	[ self runCase ] ensure: [ TestResource resetResources: self resources ]
]

{ #category : 'running' }
TestCase >> runCaseManaged [
	self runCase
]

{ #category : 'running' }
TestCase >> skipOnPharoCITestingEnvironment [
	"This is never Pharo's build server."
]

{ #category : 'printing' }
TestCase >> printOn: aStream [
	aStream
		nextPutAll: self class name;
		nextPutAll: '>>#';
		nextPutAll: testSelector asString
]

{ #category : 'comparing' }
TestCase >> = anObject [
	^ self class == anObject class and: [ testSelector = anObject selector ]
]

{ #category : 'comparing' }
TestCase >> hash [
	^ self class hash bitXor: testSelector hash
]

{ #category : 'private' }
TestCase >> setTestSelector: aSymbol [
	testSelector := aSymbol
]
