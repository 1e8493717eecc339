"
Something that is compared by its key.
"
Class {
	#name : 'LookupKey',
	#superclass : 'Magnitude',
	#instVars : [ 'key' ],
	#package : 'Collections'
}

{ #category : 'instance creation' }
LookupKey class >> key: anObject [
	^ self basicNew key: anObject
]

{ #category : 'accessing' }
LookupKey >> key [
	^ key
]

{ #category : 'accessing' }
LookupKey >> key: anObject [
	key := anObject
]

{ #category : 'comparing' }
LookupKey >> < aLookupKey [
	^ key < aLookupKey key
]

{ #category : 'comparing' }
LookupKey >> = anObject [
	^ self species == anObject species and: [ self key = anObject key ]
]

{ #category : 'comparing' }
LookupKey >> hash [
	^ self key hash
]

{ #category : 'printing' }
LookupKey >> printOn: aStream [
	aStream print: key
]
