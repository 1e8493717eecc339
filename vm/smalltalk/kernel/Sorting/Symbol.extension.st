Extension { #name : 'Symbol' }

{ #category : '*Sorting' }
Symbol >> ascending [
	^ self collatedBy: SortFunction default
]

{ #category : '*Sorting' }
Symbol >> descending [
	^ self ascending reversed
]

{ #category : '*Sorting' }
Symbol >> asSortFunction [
	^ self ascending
]

{ #category : '*Sorting' }
Symbol >> collatedBy: aSortFunction [
	^ PropertySortFunction property: self order: aSortFunction asSortFunction
]
