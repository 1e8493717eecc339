Extension { #name : 'Collection' }

{ #category : '*SUnit' }
Collection >> asTestMatrix [
	^ self inject: ParametrizedTestMatrix new into: [ :matrix :each |
		matrix addCase: each; yourself ]
]
