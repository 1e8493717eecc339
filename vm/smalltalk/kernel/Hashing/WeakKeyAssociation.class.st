"
An Association that does not keep its key alive.
"
Class {
	#name : 'WeakKeyAssociation',
	#superclass : 'Association',
	#package : 'Hashing'
}

{ #category : 'accessing' }
WeakKeyAssociation >> key [
	^ key at: 1
]

{ #category : 'accessing' }
WeakKeyAssociation >> key: anObject [
	key := WeakArray with: anObject
]

{ #category : 'accessing' }
WeakKeyAssociation >> key: aKey value: anObject [
	self key: aKey.
	value := anObject
]
