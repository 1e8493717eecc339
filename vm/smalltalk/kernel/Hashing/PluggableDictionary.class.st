"
A Dictionary that is told how to compare and hash its keys.
"
Class {
	#name : 'PluggableDictionary',
	#superclass : 'Dictionary',
	#instVars : [ 'hashBlock', 'equalBlock' ],
	#package : 'Hashing'
}

{ #category : 'accessing' }
PluggableDictionary >> hashBlock [
	^ hashBlock
]

{ #category : 'accessing' }
PluggableDictionary >> hashBlock: aBlock [
	hashBlock := aBlock.
	self rehash
]

{ #category : 'accessing' }
PluggableDictionary >> equalBlock [
	^ equalBlock
]

{ #category : 'accessing' }
PluggableDictionary >> equalBlock: aBlock [
	equalBlock := aBlock
]

{ #category : 'copying' }
PluggableDictionary >> copyEmpty [
	^ super copyEmpty hashBlock: hashBlock; equalBlock: equalBlock
]

{ #category : 'comparing' }
PluggableDictionary >> = anObject [
	^ super = anObject and: [
		hashBlock = anObject hashBlock and: [ equalBlock = anObject equalBlock ] ]
]

{ #category : 'private' }
PluggableDictionary >> hashOf: aKey [
	^ hashBlock ifNil: [ aKey hash ] ifNotNil: [ hashBlock value: aKey ]
]

{ #category : 'private' }
PluggableDictionary >> key: aKey equals: otherKey [
	^ equalBlock ifNil: [ aKey = otherKey ] ifNotNil: [ equalBlock value: aKey value: otherKey ]
]
