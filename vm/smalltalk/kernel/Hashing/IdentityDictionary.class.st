"
A Dictionary that compares its keys with ==.
"
Class {
	#name : 'IdentityDictionary',
	#superclass : 'Dictionary',
	#package : 'Hashing'
}

{ #category : 'accessing' }
IdentityDictionary >> keyAtValue: anObject ifAbsent: aBlock [
	^ self keyAtIdentityValue: anObject ifAbsent: aBlock
]

{ #category : 'private' }
IdentityDictionary >> hashOf: aKey [
	^ aKey identityHash
]

{ #category : 'private' }
IdentityDictionary >> key: aKey equals: otherKey [
	^ aKey == otherKey
]
