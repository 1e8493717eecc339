"
Something costly that the tests of a suite share. It is set up at first use, and torn down when the
suite ends.
"
Class {
	#name : 'TestResource',
	#superclass : 'TestAsserter',
	#classInstVars : [ 'current' ],
	#package : 'SUnit'
}

{ #category : 'accessing' }
TestResource class >> current [
	^ current ifNil: [
		self resources do: [ :each | each current ].
		current := self new setUp; yourself ]
]

{ #category : 'accessing' }
TestResource class >> resources [
	^ #()
]

{ #category : 'running' }
TestResource class >> availableFor: aTestCase [
	self
		assert: self isAvailable
		description: 'Unavailable resource ' , self name asString , ' requested by '
			, aTestCase printString
]

{ #category : 'running' }
TestResource class >> isAvailable [
	^ self current isAvailable
]

{ #category : 'running' }
TestResource class >> reset [
	| old |
	old := current.
	current := nil.
	old ifNotNil: [ old tearDown ]
]

{ #category : 'running' }
TestResource class >> resetResources: classes [
	classes asArray reverseDo: [ :each | each reset; resetResources: each resources ]
]

{ #category : 'testing' }
TestResource class >> isAlreadyAvailable [
	^ current notNil
]

{ #category : 'testing' }
TestResource class >> isUnavailable [
	^ self isAvailable not
]

{ #category : 'running' }
TestResource >> isAvailable [
	^ true
]

{ #category : 'accessing' }
TestResource >> resources [
	^ self class resources
]

{ #category : 'accessing' }
TestResource >> name [
	^ self class name
]
