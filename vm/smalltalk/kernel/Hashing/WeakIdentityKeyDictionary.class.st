"
A WeakKeyDictionary that compares its keys with ==.
"
Class {
	#name : 'WeakIdentityKeyDictionary',
	#superclass : 'WeakKeyDictionary',
	#package : 'Hashing'
}

{ #category : 'private' }
WeakIdentityKeyDictionary >> hashOf: aKey [
	^ aKey identityHash
]

{ #category : 'private' }
WeakIdentityKeyDictionary >> key: aKey equals: otherKey [
	^ aKey == otherKey
]
