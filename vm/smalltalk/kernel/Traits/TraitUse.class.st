"
One trait in a composition, with the selectors that are left out and the aliases that are added.
"
Class {
	#name : 'TraitUse',
	#superclass : 'Object',
	#instVars : [ 'trait', 'exclusions', 'aliases' ],
	#package : 'Traits'
}

{ #category : 'instance creation' }
TraitUse class >> of: aTrait [
	^ self new setTrait: aTrait exclusions: #() aliases: #()
]

{ #category : 'accessing' }
TraitUse >> trait [
	^ trait
]

{ #category : 'accessing' }
TraitUse >> selectorsAndMethodsDo: aBlock [
	trait methods do: [ :each |
		(exclusions includes: each selector) ifFalse: [ aBlock value: each selector value: each ] ].
	aliases do: [ :each |
		(trait ownMethodAt: each value) ifNotNil: [ :method |
			aBlock value: each key value: method ] ]
]

{ #category : 'composing' }
TraitUse >> excluding: selectors [
	^ self class new setTrait: trait exclusions: exclusions , selectors aliases: aliases
]

{ #category : 'composing' }
TraitUse >> aliasing: associations [
	associations do: [ :each |
		each key numArgs = each value numArgs ifFalse: [
			self error: 'the alias ' , each printString , ' changes the number of arguments' ] ].
	^ self class new setTrait: trait exclusions: exclusions aliases: aliases , associations
]

{ #category : 'private' }
TraitUse >> setTrait: aTrait exclusions: selectors aliases: associations [
	trait := aTrait.
	exclusions := selectors.
	aliases := associations
]
