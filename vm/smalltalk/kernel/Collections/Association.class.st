"
A key with a value.
"
Class {
	#name : 'Association',
	#superclass : 'LookupKey',
	#instVars : [ 'value' ],
	#package : 'Collections'
}

{ #category : 'instance creation' }
Association class >> key: aKey value: anObject [
	^ self basicNew key: aKey value: anObject
]

{ #category : 'accessing' }
Association >> value [
	^ value
]

{ #category : 'accessing' }
Association >> value: anObject [
	value := anObject
]

{ #category : 'accessing' }
Association >> key: aKey value: anObject [
	key := aKey.
	value := anObject
]

{ #category : 'comparing' }
Association >> = anObject [
	^ super = anObject and: [ self value = anObject value ]
]

{ #category : 'testing' }
Association >> isAssociation [
	^ true
]

{ #category : 'testing' }
Association >> isSelfEvaluating [
	^ self key isSelfEvaluating and: [ self value isSelfEvaluating ]
]

{ #category : 'printing' }
Association >> printOn: aStream [
	aStream print: self key; nextPutAll: '->'.
	self value isAssociation
		ifTrue: [
			aStream
				nextPut: $(;
				print: self value;
				nextPut: $) ]
		ifFalse: [ aStream print: self value ]
]

{ #category : 'printing' }
Association >> storeOn: aStream [
	aStream
		nextPut: $(;
		store: self key;
		nextPutAll: '->';
		store: self value;
		nextPut: $)
]
