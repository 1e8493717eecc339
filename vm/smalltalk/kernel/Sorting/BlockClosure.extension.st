Extension { #name : 'BlockClosure' }

{ #category : '*Sorting' }
BlockClosure >> ascending [
	^ self numArgs = 1
		ifTrue: [ self collatedBy: SortFunction default ]
		ifFalse: [ SortFunction collator: self ]
]

{ #category : '*Sorting' }
BlockClosure >> descending [
	^ self ascending reversed
]

{ #category : '*Sorting' }
BlockClosure >> asSortFunction [
	^ self ascending
]

{ #category : '*Sorting' }
BlockClosure >> collatedBy: aSortFunction [
	^ PropertySortFunction property: self order: aSortFunction asSortFunction
]
