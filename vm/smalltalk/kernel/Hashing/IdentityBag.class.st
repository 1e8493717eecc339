"
A Bag that compares its elements with ==.
"
Class {
	#name : 'IdentityBag',
	#superclass : 'Bag',
	#package : 'Hashing'
}

{ #category : 'initialization' }
IdentityBag >> initialize [
	contents := IdentityDictionary new
]
