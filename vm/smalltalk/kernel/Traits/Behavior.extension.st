Extension { #name : 'Behavior' }

{ #category : '*Traits' }
Behavior >> asTraitComposition [
	self isTrait ifFalse: [ ^ self error: self name asString , ' is not a trait' ].
	^ TraitComposition withAll: { TraitUse of: self }
]

{ #category : '*Traits' }
Behavior >> + aComposition [
	^ self asTraitComposition + aComposition
]

{ #category : '*Traits' }
Behavior >> - selectors [
	^ self asTraitComposition - selectors
]

{ #category : '*Traits' }
Behavior >> @ associations [
	^ self asTraitComposition @ associations
]

{ #category : '*Traits' }
Behavior >> traitComposition [
	^ traitComposition ifNil: [ #() asTraitComposition ]
]

{ #category : '*Traits' }
Behavior >> hasTraitComposition [
	^ traitComposition notNil and: [ traitComposition isEmpty not ]
]

{ #category : '*Traits' }
Behavior >> traits [
	^ self traitComposition traits
]

{ #category : '*Traits' }
Behavior >> allTraits [
	^ (self traits flatCollect: [ :each | each allTraits copyWith: each ]) removeDuplicates
]

{ #category : '*Traits' }
Behavior >> usesTrait: aTrait [
	^ self allTraits includes: aTrait
]

{ #category : '*Traits' }
Behavior >> users [
	^ (Smalltalk loadedClasses collect: [ :each |
		self isMeta ifTrue: [ each class ] ifFalse: [ each ] ])
		select: [ :each | each hasTraitComposition and: [ each traits includes: self ] ]
]

{ #category : '*Traits' }
Behavior >> localSelectors [
	^ self selectors select: [ :each | (self traitMethodAt: each) isNil ]
]

{ #category : '*Traits' }
Behavior >> localMethods [
	^ self localSelectors collect: [ :each | self >> each ]
]

{ #category : '*Traits' }
Behavior >> includesLocalSelector: aSymbol [
	^ self localSelectors includes: aSymbol
]

{ #category : '*Traits' }
Behavior >> uses: aComposition [
	self setTraitComposition: aComposition
]

{ #category : '*Traits' }
Behavior >> setTraitComposition: aComposition [
	| composition |
	composition := aComposition asTraitComposition.
	(composition traits anySatisfy: [ :each | each == self or: [ each usesTrait: self ] ]) ifTrue: [
		^ self error: self name asString , ' cannot use itself' ].
	traitComposition := composition.
	self addTraitVariables.
	self isMeta ifFalse: [ self class setTraitComposition: composition classSide ].
	self methodsChanged
]

{ #category : '*Traits' }
Behavior >> addTraitVariables [
	| missing |
	missing := (self allTraits flatCollect: [ :each | each instVarNames ]) removeDuplicates
		copyWithoutAll: self allInstVarNames.
	missing ifEmpty: [ ^ self ].
	self instanceVariableNames: self instVarNames , missing.
	self isTrait ifTrue: [ self users do: [ :each | each addTraitVariables ] ]
]

{ #category : '*Traits' }
Behavior >> traitMethodAt: aSymbol [
	"The trait's method of which mine is a copy, or nil."

	| original own |
	traitMethods ifNil: [ ^ nil ].
	original := traitMethods at: aSymbol ifAbsent: [ ^ nil ].
	own := self ownMethodAt: aSymbol.
	^ (own notNil and: [ own hasSourceOf: original ]) ifTrue: [ original ]
]

{ #category : '*Traits' }
Behavior >> installTraitMethods [
	traitMethods ifNotNil: [
		traitMethods keys do: [ :each |
			(self traitMethodAt: each) ifNotNil: [ self basicRemoveSelector: each ] ] ].
	traitMethods := IdentityDictionary new.
	traitComposition methodsBySelector keysAndValuesDo: [ :selector :methods |
		(self includesSelector: selector) ifFalse: [ self installOneOf: methods as: selector ] ]
]

{ #category : '*Traits' }
Behavior >> installOneOf: methods as: aSymbol [
	"A requirement gives way to any real method, even an inherited one."

	| real |
	real := methods reject: [ :each | each isRequired ].
	(real isEmpty and: [ self isTrait not and: [ self inheritsSelector: aSymbol ] ]) ifTrue: [
		^ self ].
	traitMethods
		at: aSymbol
		put: (real size > 1
			ifTrue: [ self compileConflictFor: aSymbol ]
			ifFalse: [ self copyMethod: (real ifEmpty: [ methods ]) first as: aSymbol ])
]

{ #category : '*Traits' }
Behavior >> inheritsSelector: aSymbol [
	^ self superclass notNil and: [ self superclass canUnderstand: aSymbol ]
]

{ #category : '*Traits' }
Behavior >> copyMethod: aMethod as: aSymbol [
	| result |
	result := self basicCopyMethod: aMethod as: aSymbol.
	result isString ifTrue: [ CodeError signal: result ].
	^ aMethod
]

{ #category : '*Traits' }
Behavior >> basicCopyMethod: aMethod as: aSymbol [
	<primitive: 728>
	^ self primitiveFailed
]

{ #category : '*Traits' }
Behavior >> compileConflictFor: aSymbol [
	^ self
		basicCompile: aSymbol asMethodPreamble , ' ^ Error signal: ''several traits define #'
			, aSymbol , '; exclude all but one'''
		classified: #conflicts
]

{ #category : '*Traits' }
Behavior >> updateTraitMethods [
	self hasTraitComposition ifFalse: [ ^ self ].
	self traits do: [ :each | each updateTraitMethods ].
	self installTraitMethods
]
