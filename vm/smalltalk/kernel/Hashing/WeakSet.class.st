"
A Set that does not keep its elements alive. It cannot hold nil.
"
Class {
	#name : 'WeakSet',
	#superclass : 'Set',
	#package : 'Hashing'
}

{ #category : 'accessing' }
WeakSet >> size [
	self removeEntriesSuchThat: [ :each | each isNil ].
	^ tally
]

{ #category : 'private' }
WeakSet >> newArray: size [
	^ WeakArray new: size
]

{ #category : 'private' }
WeakSet >> grow [
	self resizeFor: self size * 2
]

{ #category : 'private' }
WeakSet >> entriesDo: aBlock [
	super entriesDo: [ :each | each ifNotNil: [ aBlock value: each ] ]
]
