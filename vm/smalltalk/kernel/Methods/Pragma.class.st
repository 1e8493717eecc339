"
An annotation of a method, written between angle brackets.
"
Class {
	#name : 'Pragma',
	#superclass : 'Message',
	#instVars : [ 'method' ],
	#package : 'Methods'
}

{ #category : 'finding' }
Pragma class >> allNamed: aSymbol [
	^ Smalltalk allClasses flatCollect: [ :each |
		(self allNamed: aSymbol in: each) , (self allNamed: aSymbol in: each class) ]
]

{ #category : 'finding' }
Pragma class >> allNamed: aSymbol in: aClass [
	^ aClass pragmas select: [ :each | each selector == aSymbol ]
]

{ #category : 'finding' }
Pragma class >> allNamed: aSymbol from: aClass to: aSuperclass [
	^ ((aClass withAllSuperclasses copyUpThrough: aSuperclass) flatCollect: [ :each |
		self allNamed: aSymbol in: each ]) asArray
]

{ #category : 'instance creation' }
Pragma class >> for: aMethod selector: aSymbol arguments: anArray [
	^ (self selector: aSymbol arguments: anArray) method: aMethod
]

{ #category : 'accessing' }
Pragma >> method [
	^ method
]

{ #category : 'accessing' }
Pragma >> method: aMethod [
	method := aMethod
]

{ #category : 'accessing' }
Pragma >> methodClass [
	^ method methodClass
]

{ #category : 'accessing' }
Pragma >> methodSelector [
	^ method selector
]

{ #category : 'accessing' }
Pragma >> keyword [
	^ selector
]

{ #category : 'accessing' }
Pragma >> argumentAt: index [
	^ args at: index
]

{ #category : 'accessing' }
Pragma >> argumentNamed: aSymbol [
	^ args at: (selector keywords indexOf: aSymbol , ':')
]

{ #category : 'accessing' }
Pragma >> message [
	^ Message selector: selector arguments: args
]

{ #category : 'accessing' }
Pragma >> key [
	^ selector
]

{ #category : 'printing' }
Pragma >> printOn: aStream [
	aStream nextPut: $<.
	super printOn: aStream.
	aStream nextPut: $>
]
