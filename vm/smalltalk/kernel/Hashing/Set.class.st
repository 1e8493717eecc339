"
A collection without duplicates, as = and hash see them.
"
Class {
	#name : 'Set',
	#superclass : 'HashedCollection',
	#package : 'Hashing'
}

{ #category : 'adding' }
Set >> add: anObject [
	self addIfAbsent: anObject.
	^ anObject
]

{ #category : 'adding' }
Set >> addIfAbsent: anObject [
	"Answer whether it is new."

	| hash |
	hash := self codeOf: anObject.
	(self entryIndexOf: anObject hash: hash) ifNotNil: [ ^ false ].
	self addEntry: anObject hash: hash.
	^ true
]

{ #category : 'removing' }
Set >> remove: anObject ifAbsent: aBlock [
	self removeEntryAt: ((self entryIndexOf: anObject) ifNil: [ ^ aBlock value ]).
	^ anObject
]

{ #category : 'removing' }
Set >> removeAllSuchThat: aBlock [
	self removeEntriesSuchThat: aBlock
]

{ #category : 'accessing' }
Set >> like: anObject [
	^ self like: anObject ifAbsent: [ nil ]
]

{ #category : 'accessing' }
Set >> like: anObject ifAbsent: aBlock [
	^ array at: ((self entryIndexOf: anObject) ifNil: [ ^ aBlock value ])
]

{ #category : 'testing' }
Set >> includes: anObject [
	^ (self entryIndexOf: anObject) notNil
]

{ #category : 'testing' }
Set >> occurrencesOf: anObject [
	^ (self includes: anObject) asBit
]

{ #category : 'enumerating' }
Set >> do: aBlock [
	self entriesDo: aBlock
]

{ #category : 'set operations' }
Set >> union: aCollection [
	^ self , aCollection
]

{ #category : 'set operations' }
Set >> intersection: aCollection [
	^ self likeMeWithAll: (aCollection asArray select: [ :each | self includes: each ])
]

{ #category : 'comparing' }
Set >> = anObject [
	^ self == anObject or: [
		(anObject isKindOf: Set) and: [
			self size = anObject size and: [ anObject includesAll: self ] ] ]
]

{ #category : 'comparing' }
Set >> hash [
	^ self inject: self size into: [ :hash :each | hash + (self hashOf: each) hashMultiply ]
]

{ #category : 'converting' }
Set >> asSet [
	^ self
]
