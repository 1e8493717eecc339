"
The traits that a class uses, as written with +, - and @. The last two apply to the last trait.
"
Class {
	#name : 'TraitComposition',
	#superclass : 'Object',
	#instVars : [ 'uses' ],
	#package : 'Traits'
}

{ #category : 'instance creation' }
TraitComposition class >> withAll: traitUses [
	^ self new setUses: traitUses
]

{ #category : 'composing' }
TraitComposition >> + aComposition [
	^ self class withAll: uses , aComposition asTraitComposition uses
]

{ #category : 'composing' }
TraitComposition >> - selectors [
	^ self class withAll: (uses allButLast copyWith: (uses last excluding: selectors))
]

{ #category : 'composing' }
TraitComposition >> @ associations [
	^ self class withAll: (uses allButLast copyWith: (uses last aliasing: associations))
]

{ #category : 'accessing' }
TraitComposition >> uses [
	^ uses
]

{ #category : 'accessing' }
TraitComposition >> traits [
	^ uses collect: [ :each | each trait ]
]

{ #category : 'accessing' }
TraitComposition >> isEmpty [
	^ uses isEmpty
]

{ #category : 'accessing' }
TraitComposition >> classSide [
	^ self class withAll: (uses collect: [ :each | TraitUse of: each trait classSide ])
]

{ #category : 'accessing' }
TraitComposition >> methodsBySelector [
	"For each selector, the different methods that the traits offer."

	| offers |
	offers := IdentityDictionary new.
	uses do: [ :use |
		use selectorsAndMethodsDo: [ :selector :method |
			| known |
			known := offers at: selector ifAbsentPut: [ OrderedCollection new ].
			(known anySatisfy: [ :each | each hasSourceOf: method ]) ifFalse: [
				known add: method ] ] ].
	^ offers
]

{ #category : 'converting' }
TraitComposition >> asTraitComposition [
	^ self
]

{ #category : 'private' }
TraitComposition >> setUses: anArray [
	uses := anArray
]
