"
Orders objects by what a block or a selector answers for them.
"
Class {
	#name : 'PropertySortFunction',
	#superclass : 'SortFunction',
	#instVars : [ 'property', 'order' ],
	#package : 'Sorting'
}

{ #category : 'instance creation' }
PropertySortFunction class >> property: aBlock order: aSortFunction [
	^ self new setProperty: aBlock order: aSortFunction
]

{ #category : 'instance creation' }
PropertySortFunction class >> collator: aBlock [
	^ SortFunction collator: aBlock
]

{ #category : 'evaluating' }
PropertySortFunction >> collate: first with: second [
	^ order collate: (property value: first) with: (property value: second)
]

{ #category : 'composing' }
PropertySortFunction >> reversed [
	^ self class property: property order: order reversed
]

{ #category : 'private' }
PropertySortFunction >> setProperty: aBlock order: aSortFunction [
	property := aBlock.
	order := aSortFunction
]

{ #category : 'private' }
PropertySortFunction >> withNilAt: side [
	^ self class property: property order: (order withNilAt: side)
]
