Extension { #name : 'Collection' }

{ #category : '*Traits' }
Collection >> asTraitComposition [
	^ self inject: (TraitComposition withAll: #()) into: [ :all :each | all + each ]
]
