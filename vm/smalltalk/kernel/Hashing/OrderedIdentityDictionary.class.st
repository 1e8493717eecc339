"
An OrderedDictionary that compares keys with ==.
"
Class {
	#name : 'OrderedIdentityDictionary',
	#superclass : 'OrderedDictionary',
	#package : 'Hashing'
}

{ #category : 'private' }
OrderedIdentityDictionary >> dictionaryClass [
	^ IdentityDictionary
]
