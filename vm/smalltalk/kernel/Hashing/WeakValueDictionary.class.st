"
A Dictionary that does not keep its values alive. A key whose value has died maps to nil.
"
Class {
	#name : 'WeakValueDictionary',
	#superclass : 'Dictionary',
	#package : 'Hashing'
}

{ #category : 'removing' }
WeakValueDictionary >> clearDeadValues [
	self removeEntriesSuchThat: [ :each | each value isNil ]
]

{ #category : 'private' }
WeakValueDictionary >> newEntry: key value: anObject [
	^ WeakValueAssociation key: key value: anObject
]

{ #category : 'private' }
WeakValueDictionary >> adoptEntry: anAssociation [
	self at: anAssociation key put: anAssociation value
]
