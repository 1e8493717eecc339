"
An Association that does not keep its value alive.
"
Class {
	#name : 'WeakValueAssociation',
	#superclass : 'Association',
	#package : 'Hashing'
}

{ #category : 'accessing' }
WeakValueAssociation >> value [
	^ value at: 1
]

{ #category : 'accessing' }
WeakValueAssociation >> value: anObject [
	value := WeakArray with: anObject
]

{ #category : 'accessing' }
WeakValueAssociation >> key: aKey value: anObject [
	key := aKey.
	self value: anObject
]
