"
Values by key. The entries are Associations.
"
Class {
	#name : 'Dictionary',
	#superclass : 'HashedCollection',
	#package : 'Hashing'
}

{ #category : 'instance creation' }
Dictionary class >> newFrom: aCollection [
	"From a dictionary, or from Associations."

	| result |
	result := self new.
	aCollection associationsDo: [ :each | result at: each key put: each value ].
	^ result
]

{ #category : 'instance creation' }
Dictionary class >> withAll: aCollection [
	^ self newFrom: aCollection
]

{ #category : 'instance creation' }
Dictionary class >> newFromPairs: aSequence [
	| result |
	result := self new.
	aSequence pairsDo: [ :key :value | result at: key put: value ].
	^ result
]

{ #category : 'instance creation' }
Dictionary class >> newFromKeys: keys andValues: values [
	| result |
	result := self new.
	keys with: values do: [ :key :value | result at: key put: value ].
	^ result
]

{ #category : 'accessing' }
Dictionary >> at: key [
	^ self at: key ifAbsent: [ self errorKeyNotFound: key ]
]

{ #category : 'accessing' }
Dictionary >> at: key ifAbsent: aBlock [
	^ (self entryAt: key) ifNil: [ aBlock value ] ifNotNil: [ :entry | entry value ]
]

{ #category : 'accessing' }
Dictionary >> at: key ifAbsentPut: aBlock [
	^ self at: key ifAbsent: [ self at: key put: aBlock value ]
]

{ #category : 'accessing' }
Dictionary >> at: key ifPresent: aBlock [
	^ (self entryAt: key) ifNotNil: [ :entry | aBlock cull: entry value ]
]

{ #category : 'accessing' }
Dictionary >> at: key ifPresent: aBlock ifAbsent: absentBlock [
	^ (self entryAt: key)
		ifNil: [ absentBlock value ]
		ifNotNil: [ :entry | aBlock cull: entry value ]
]

{ #category : 'accessing' }
Dictionary >> at: key ifPresent: aBlock ifAbsentPut: absentBlock [
	^ self at: key ifPresent: aBlock ifAbsent: [ self at: key put: absentBlock value ]
]

{ #category : 'accessing' }
Dictionary >> at: key put: anObject [
	| hash |
	hash := self codeOf: key.
	(self entryIndexOf: key hash: hash)
		ifNil: [ self addEntry: (self newEntry: key value: anObject) hash: hash ]
		ifNotNil: [ :index | (array at: index) value: anObject ].
	^ anObject
]

{ #category : 'accessing' }
Dictionary >> at: key update: aBlock [
	^ self at: key put: (aBlock value: (self at: key))
]

{ #category : 'accessing' }
Dictionary >> at: key update: aBlock initial: initial [
	^ self at: key put: (self at: key ifPresent: aBlock ifAbsent: [ initial value ])
]

{ #category : 'accessing' }
Dictionary >> at: outerKey at: innerKey [
	^ (self at: outerKey) at: innerKey
]

{ #category : 'accessing' }
Dictionary >> at: outerKey at: innerKey ifAbsent: aBlock [
	^ (self at: outerKey ifAbsent: [ ^ aBlock value ]) at: innerKey ifAbsent: aBlock
]

{ #category : 'accessing' }
Dictionary >> at: outerKey at: innerKey ifAbsentPut: aBlock [
	^ (self at: outerKey ifAbsentPut: [ self copyEmpty ]) at: innerKey ifAbsentPut: aBlock
]

{ #category : 'accessing' }
Dictionary >> at: outerKey at: innerKey put: anObject [
	^ (self at: outerKey ifAbsentPut: [ self copyEmpty ]) at: innerKey put: anObject
]

{ #category : 'accessing' }
Dictionary >> associationAt: key [
	^ self associationAt: key ifAbsent: [ self errorKeyNotFound: key ]
]

{ #category : 'accessing' }
Dictionary >> associationAt: key ifAbsent: aBlock [
	^ (self entryAt: key) ifNil: [ aBlock value ]
]

{ #category : 'accessing' }
Dictionary >> associationAt: key ifPresent: aBlock [
	^ aBlock cull: (self associationAt: key ifAbsent: [ ^ nil ])
]

{ #category : 'accessing' }
Dictionary >> keyAtValue: anObject [
	^ self keyAtValue: anObject ifAbsent: [ ValueNotFound signalFor: anObject in: self ]
]

{ #category : 'accessing' }
Dictionary >> keyAtValue: anObject ifAbsent: aBlock [
	self keysAndValuesDo: [ :key :value | value = anObject ifTrue: [ ^ key ] ].
	^ aBlock value
]

{ #category : 'accessing' }
Dictionary >> keyAtIdentityValue: anObject ifAbsent: aBlock [
	self keysAndValuesDo: [ :key :value | value == anObject ifTrue: [ ^ key ] ].
	^ aBlock value
]

{ #category : 'accessing' }
Dictionary >> keyForIdentity: anObject [
	^ self keyAtIdentityValue: anObject ifAbsent: [ nil ]
]

{ #category : 'accessing' }
Dictionary >> keys [
	^ self collectEntries: [ :each | each key ]
]

{ #category : 'accessing' }
Dictionary >> values [
	^ self collectEntries: [ :each | each value ]
]

{ #category : 'accessing' }
Dictionary >> associations [
	^ self entries
]

{ #category : 'accessing' }
Dictionary >> keysSortedSafe [
	^ self keys sort: [ :a :b |
		((a isNumber and: [ b isNumber ]) or: [ a isString and: [ b isString ] ])
			ifTrue: [ a <= b ]
			ifFalse: [ a class name <= b class name ] ]
]

{ #category : 'accessing' }
Dictionary >> keyAtIdentityValue: anObject [
	^ self keyAtIdentityValue: anObject ifAbsent: [ ValueNotFound signalFor: anObject in: self ]
]

{ #category : 'accessing' }
Dictionary >> keysSortedSafely [
	^ self keysSortedSafe
]

{ #category : 'accessing' }
Dictionary >> associationAt: key ifPresent: aBlock ifAbsent: absentBlock [
	^ aBlock cull: (self associationAt: key ifAbsent: [ ^ absentBlock value ])
]

{ #category : 'accessing' }
Dictionary >> bindingOf: key [
	^ self entryAt: key
]

{ #category : 'adding' }
Dictionary >> add: anAssociation [
	"With a new key, the Association itself becomes the entry."

	(self includesKey: anAssociation key)
		ifTrue: [ self at: anAssociation key put: anAssociation value ]
		ifFalse: [ self adoptEntry: anAssociation ].
	^ anAssociation
]

{ #category : 'adding' }
Dictionary >> addAll: aCollection [
	aCollection associationsDo: [ :each | self at: each key put: each value ].
	^ aCollection
]

{ #category : 'removing' }
Dictionary >> removeKey: key [
	^ self removeKey: key ifAbsent: [ self errorKeyNotFound: key ]
]

{ #category : 'removing' }
Dictionary >> removeKey: key ifAbsent: aBlock [
	^ (self entryIndexOf: key)
		ifNil: [ aBlock value ]
		ifNotNil: [ :index | (self removeEntryAt: index) value ]
]

{ #category : 'removing' }
Dictionary >> removeKeys: keys [
	keys do: [ :each | self removeKey: each ]
]

{ #category : 'removing' }
Dictionary >> keysAndValuesRemove: aBlock [
	self removeEntriesSuchThat: [ :each | aBlock value: each key value: each value ]
]

{ #category : 'removing' }
Dictionary >> remove: anObject ifAbsent: aBlock [
	^ self shouldNotImplement
]

{ #category : 'testing' }
Dictionary >> isDictionary [
	^ true
]

{ #category : 'testing' }
Dictionary >> includesKey: key [
	^ (self entryAt: key) notNil
]

{ #category : 'testing' }
Dictionary >> includesAssociation: anAssociation [
	^ self
		at: anAssociation key
		ifPresent: [ :value | value = anAssociation value ]
		ifAbsent: [ false ]
]

{ #category : 'testing' }
Dictionary >> includesIdentity: anObject [
	^ self identityIncludes: anObject
]

{ #category : 'enumerating' }
Dictionary >> do: aBlock [
	self valuesDo: aBlock
]

{ #category : 'enumerating' }
Dictionary >> valuesDo: aBlock [
	self entriesDo: [ :each | aBlock value: each value ]
]

{ #category : 'enumerating' }
Dictionary >> keysDo: aBlock [
	self entriesDo: [ :each | aBlock value: each key ]
]

{ #category : 'enumerating' }
Dictionary >> associationsDo: aBlock [
	self entriesDo: aBlock
]

{ #category : 'enumerating' }
Dictionary >> keysAndValuesDo: aBlock [
	self entriesDo: [ :each | aBlock value: each key value: each value ]
]

{ #category : 'enumerating' }
Dictionary >> collect: aBlock [
	| result |
	result := self copyEmpty.
	self keysAndValuesDo: [ :key :value | result at: key put: (aBlock value: value) ].
	^ result
]

{ #category : 'enumerating' }
Dictionary >> collect: aBlock as: aClass [
	^ (aClass includesBehavior: Dictionary)
		ifTrue: [ aClass newFrom: (self collect: aBlock) ]
		ifFalse: [ super collect: aBlock as: aClass ]
]

{ #category : 'enumerating' }
Dictionary >> select: aBlock [
	^ self associationsSelect: [ :each | aBlock value: each value ]
]

{ #category : 'enumerating' }
Dictionary >> associationsSelect: aBlock [
	| result |
	result := self copyEmpty.
	self associationsDo: [ :each |
		(aBlock value: each) ifTrue: [ result at: each key put: each value ] ].
	^ result
]

{ #category : 'enumerating' }
Dictionary >> flatCollect: aBlock [
	^ self flatCollect: aBlock as: OrderedCollection
]

{ #category : 'enumerating' }
Dictionary >> groupedBy: aBlock [
	^ self values groupedBy: aBlock
]

{ #category : 'enumerating' }
Dictionary >> bindingsDo: aBlock [
	self associationsDo: aBlock
]

{ #category : 'set operations' }
Dictionary >> union: aDictionary [
	^ self , aDictionary
]

{ #category : 'set operations' }
Dictionary >> intersection: aDictionary [
	^ self associationsSelect: [ :each | aDictionary includesAssociation: each ]
]

{ #category : 'set operations' }
Dictionary >> difference: aDictionary [
	^ self associationsSelect: [ :each | (aDictionary includesAssociation: each) not ]
]

{ #category : 'comparing' }
Dictionary >> = anObject [
	self == anObject ifTrue: [ ^ true ].
	(self species == anObject species and: [ self size = anObject size ]) ifFalse: [ ^ false ].
	self associationsDo: [ :each | (anObject includesAssociation: each) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'copying' }
Dictionary >> postCopy [
	super postCopy.
	firstUsed to: lastUsed do: [ :i | array at: i put: (array at: i) copy ]
]

{ #category : 'converting' }
Dictionary >> asDictionary [
	^ self class == Dictionary ifTrue: [ self ] ifFalse: [ super asDictionary ]
]

{ #category : 'printing' }
Dictionary >> printElementsOn: aStream [
	aStream nextPut: $(.
	self keysSortedSafe do: [ :key |
		aStream
			print: key;
			nextPutAll: '->';
			print: (self at: key);
			space ].
	aStream nextPut: $)
]

{ #category : 'printing' }
Dictionary >> storeOn: aStream [
	aStream nextPutAll: '(('; nextPutAll: self class name; nextPutAll: ' new)'.
	self associationsDo: [ :each | aStream nextPutAll: ' add: '; store: each; nextPut: $; ].
	self isEmpty ifFalse: [ aStream nextPutAll: ' yourself' ].
	aStream nextPut: $)
]

{ #category : 'error handling' }
Dictionary >> errorKeyNotFound: key [
	^ KeyNotFound signalFor: key in: self
]

{ #category : 'private' }
Dictionary >> keyOfEntry: anEntry [
	^ anEntry key
]

{ #category : 'private' }
Dictionary >> newEntry: key value: anObject [
	^ Association basicNew key: key value: anObject
]

{ #category : 'private' }
Dictionary >> entryAt: key [
	"The Association, or nil."

	^ (self entryIndexOf: key) ifNotNil: [ :index | array at: index ]
]

{ #category : 'private' }
Dictionary >> adoptEntry: anAssociation [
	self addEntry: anAssociation hash: (self codeOf: anAssociation key)
]
