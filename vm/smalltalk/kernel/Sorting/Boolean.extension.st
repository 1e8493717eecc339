Extension { #name : 'Boolean' }

{ #category : '*Sorting' }
Boolean >> threeWayCompareTo: aBoolean [
	^ self asBit - aBoolean asBit
]
