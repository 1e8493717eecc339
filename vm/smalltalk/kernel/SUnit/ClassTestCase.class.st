"
Pharo's superclass for the tests of one class.
"
Class {
	#name : 'ClassTestCase',
	#superclass : 'AbstractEnvironmentTestCase',
	#package : 'SUnit'
}

{ #category : 'testing' }
ClassTestCase class >> isAbstract [
	^ self == ClassTestCase
]

{ #category : 'accessing' }
ClassTestCase >> classToBeTested [
	^ self subclassResponsibility
]

{ #category : 'accessing' }
ClassTestCase >> targetClass [
	^ self classToBeTested
]
