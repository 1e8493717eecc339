"
A Bag that compares its elements with ==.
"
Class {
	#name : 'IdentityBag',
	#superclass : 'Bag',
	#package : 'Hashing'
}

{ #category : 'private' }
IdentityBag class >> contentsClass [
	^ IdentityDictionary
]

{ #category : 'converting' }
IdentityBag >> asSet [
	^ contents keys asIdentitySet
]
