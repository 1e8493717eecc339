"
A test of a class whose superclass is not loaded. It fails.
"
Class {
	#name : 'UnloadedTest',
	#superclass : 'TestCase',
	#instVars : [ 'testClass' ],
	#package : 'SUnit'
}

{ #category : 'instance creation' }
UnloadedTest class >> allOf: aClass [
	^ (aClass selectors select: [ :each | (each beginsWith: 'test') and: [ each isUnary ] ])
		collect: [ :each | (self selector: each) setTestClass: aClass ]
]

{ #category : 'running' }
UnloadedTest >> performTest [
	testClass new
]

{ #category : 'comparing' }
UnloadedTest >> = anObject [
	^ self == anObject
]

{ #category : 'printing' }
UnloadedTest >> printOn: aStream [
	aStream
		nextPutAll: testClass name;
		nextPutAll: '>>#';
		nextPutAll: testSelector
]

{ #category : 'private' }
UnloadedTest >> setTestClass: aClass [
	testClass := aClass
]
