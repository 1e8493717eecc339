"
A Set that compares its elements with ==.
"
Class {
	#name : 'IdentitySet',
	#superclass : 'Set',
	#package : 'Hashing'
}

{ #category : 'converting' }
IdentitySet >> asSet [
	^ Set withAll: self
]

{ #category : 'private' }
IdentitySet >> hashOf: aKey [
	^ aKey identityHash
]

{ #category : 'private' }
IdentitySet >> key: aKey equals: otherKey [
	^ aKey == otherKey
]
