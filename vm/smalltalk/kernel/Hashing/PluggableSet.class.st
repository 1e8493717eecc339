"
A Set that is told how to compare and hash its elements.
"
Class {
	#name : 'PluggableSet',
	#superclass : 'Set',
	#instVars : [ 'hashBlock', 'equalBlock' ],
	#package : 'Hashing'
}

{ #category : 'accessing' }
PluggableSet >> hashBlock [
	^ hashBlock
]

{ #category : 'accessing' }
PluggableSet >> hashBlock: aBlock [
	hashBlock := aBlock.
	self rehash
]

{ #category : 'accessing' }
PluggableSet >> equalBlock [
	^ equalBlock
]

{ #category : 'accessing' }
PluggableSet >> equalBlock: aBlock [
	equalBlock := aBlock
]

{ #category : 'copying' }
PluggableSet >> copyEmpty [
	^ super copyEmpty hashBlock: hashBlock; equalBlock: equalBlock
]

{ #category : 'private' }
PluggableSet >> hashOf: aKey [
	^ hashBlock ifNil: [ aKey hash ] ifNotNil: [ hashBlock value: aKey ]
]

{ #category : 'private' }
PluggableSet >> key: aKey equals: otherKey [
	^ equalBlock ifNil: [ aKey = otherKey ] ifNotNil: [ equalBlock value: aKey value: otherKey ]
]
