"
A Dictionary that drops an entry when nothing else refers to its key. A value that refers to its own
key keeps the entry alive.
"
Class {
	#name : 'WeakKeyDictionary',
	#superclass : 'Dictionary',
	#package : 'Hashing'
}

{ #category : 'accessing' }
WeakKeyDictionary >> size [
	self finalizeValues.
	^ tally
]

{ #category : 'accessing' }
WeakKeyDictionary >> finalizeValues [
	self removeEntriesSuchThat: [ :each | each key isNil ]
]

{ #category : 'private' }
WeakKeyDictionary >> newEntry: key value: anObject [
	^ WeakKeyAssociation key: key value: anObject
]

{ #category : 'private' }
WeakKeyDictionary >> grow [
	self resizeFor: self size * 2
]

{ #category : 'private' }
WeakKeyDictionary >> entriesDo: aBlock [
	super entriesDo: [ :each | each key ifNotNil: [ aBlock value: each ] ]
]

{ #category : 'private' }
WeakKeyDictionary >> adoptEntry: anAssociation [
	self at: anAssociation key put: anAssociation value
]
