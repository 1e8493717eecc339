"
An OrderedDictionary that compares its keys with ==.
"
Class {
	#name : 'OrderedIdentityDictionary',
	#superclass : 'OrderedDictionary',
	#package : 'Hashing'
}

{ #category : 'private' }
OrderedIdentityDictionary >> hashOf: aKey [
	^ aKey identityHash
]

{ #category : 'private' }
OrderedIdentityDictionary >> key: aKey equals: otherKey [
	^ aKey == otherKey
]
