"
The classes that share a package name.
"
Class {
	#name : 'Package',
	#superclass : 'Object',
	#instVars : [ 'name' ],
	#package : 'Classes'
}

{ #category : 'instance creation' }
Package class >> named: aString [
	^ self new setName: aString asSymbol
]

{ #category : 'accessing' }
Package >> name [
	^ name
]

{ #category : 'accessing' }
Package >> definedClasses [
	^ Smalltalk allClasses select: [ :each | each category == name ]
]

{ #category : 'accessing' }
Package >> classes [
	^ self definedClasses
]

{ #category : 'accessing' }
Package >> methods [
	^ self definedClasses flatCollect: [ :each | each methods , each class methods ]
]

{ #category : 'accessing' }
Package >> includesClass: aClass [
	^ aClass package = self
]

{ #category : 'comparing' }
Package >> = anObject [
	^ self class == anObject class and: [ name == anObject name ]
]

{ #category : 'comparing' }
Package >> hash [
	^ name hash
]

{ #category : 'private' }
Package >> setName: aSymbol [
	name := aSymbol
]
