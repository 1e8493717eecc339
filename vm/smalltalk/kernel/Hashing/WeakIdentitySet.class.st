"
A WeakSet that compares its elements with ==.
"
Class {
	#name : 'WeakIdentitySet',
	#superclass : 'WeakSet',
	#package : 'Hashing'
}

{ #category : 'private' }
WeakIdentitySet >> hashOf: aKey [
	^ aKey identityHash
]

{ #category : 'private' }
WeakIdentitySet >> key: aKey equals: otherKey [
	^ aKey == otherKey
]
