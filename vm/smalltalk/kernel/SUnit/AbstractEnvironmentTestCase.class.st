"
A TestCase that names the globals by a variable, as many of Pharo's do.
"
Class {
	#name : 'AbstractEnvironmentTestCase',
	#superclass : 'TestCase',
	#instVars : [ 'testingEnvironment' ],
	#package : 'SUnit'
}

{ #category : 'testing' }
AbstractEnvironmentTestCase class >> isAbstract [
	^ self == AbstractEnvironmentTestCase
]

{ #category : 'running' }
AbstractEnvironmentTestCase >> setUp [
	super setUp.
	testingEnvironment := Smalltalk globals
]
