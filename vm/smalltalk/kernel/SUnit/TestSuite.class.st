"
Tests and other suites, to be run together.
"
Class {
	#name : 'TestSuite',
	#superclass : 'Object',
	#instVars : [ 'tests', 'name' ],
	#package : 'SUnit'
}

{ #category : 'instance creation' }
TestSuite class >> named: aString [
	^ self new name: aString
]

{ #category : 'initialization' }
TestSuite >> initialize [
	tests := OrderedCollection new
]

{ #category : 'accessing' }
TestSuite >> name [
	^ name
]

{ #category : 'accessing' }
TestSuite >> name: aString [
	name := aString
]

{ #category : 'accessing' }
TestSuite >> tests [
	^ tests
]

{ #category : 'accessing' }
TestSuite >> addTest: aTest [
	^ tests add: aTest
]

{ #category : 'accessing' }
TestSuite >> addTests: aCollection [
	tests addAll: aCollection
]

{ #category : 'accessing' }
TestSuite >> resources [
	^ (tests flatCollect: [ :each | each resources ]) removeDuplicates
]

{ #category : 'running' }
TestSuite >> run [
	| result |
	result := TestResult new.
	[ self run: result ] ensure: [ TestResource resetResources: self resources ].
	^ result
]

{ #category : 'running' }
TestSuite >> run: aResult [
	tests do: [ :each | each run: aResult ]
]
