"
Runs each test once for each case of its class's testParameters. A parameter is an Association from
the name of a setter to a value, or to a block that makes the value from the test.
"
Class {
	#name : 'ParametrizedTestCase',
	#superclass : 'TestCase',
	#instVars : [ 'parametersToUse' ],
	#package : 'SUnit'
}

{ #category : 'testing' }
ParametrizedTestCase class >> isAbstract [
	^ self == ParametrizedTestCase
]

{ #category : 'building suites' }
ParametrizedTestCase class >> testParameters [
	^ ParametrizedTestMatrix new
]

{ #category : 'building suites' }
ParametrizedTestCase class >> buildSuiteFromSelectors [
	| suite |
	suite := TestSuite named: self name.
	self testParameters asTestMatrix expandMatrix do: [ :parameters |
		super buildSuiteFromSelectors tests do: [ :each |
			suite addTest: (each parametersToUse: parameters) ] ].
	^ suite
]

{ #category : 'accessing' }
ParametrizedTestCase >> parametersToUse [
	^ parametersToUse ifNil: [ self class testParameters asTestMatrix expandMatrix first ]
]

{ #category : 'accessing' }
ParametrizedTestCase >> parametersToUse: associations [
	parametersToUse := associations
]

{ #category : 'running' }
ParametrizedTestCase >> setUp [
	super setUp.
	self parametersToUse do: [ :each |
		self
			perform: each key asMutator
			with: (each value isBlock ifTrue: [ each value cull: self ] ifFalse: [ each value ]) ]
]

{ #category : 'comparing' }
ParametrizedTestCase >> = anObject [
	^ super = anObject and: [ self parametersToUse == anObject parametersToUse ]
]

{ #category : 'printing' }
ParametrizedTestCase >> printOn: aStream [
	super printOn: aStream.
	parametersToUse ifNotNil: [ parametersToUse printElementsOn: aStream ]
]
