"
A table with a fixed number of rows and columns, kept row by row.
"
Class {
	#name : 'Array2D',
	#superclass : 'Collection',
	#instVars : [ 'numberOfRows', 'numberOfColumns', 'contents' ],
	#package : 'Collections'
}

{ #category : 'instance creation' }
Array2D class >> new: size [
	^ self rows: size columns: size
]

{ #category : 'instance creation' }
Array2D class >> new: size element: anObject [
	^ self rows: size columns: size element: anObject
]

{ #category : 'instance creation' }
Array2D class >> new: size tabulate: aBlock [
	^ self rows: size columns: size tabulate: aBlock
]

{ #category : 'instance creation' }
Array2D class >> rows: rowCount columns: columnCount [
	^ self rows: rowCount columns: columnCount element: nil
]

{ #category : 'instance creation' }
Array2D class >> rows: rowCount columns: columnCount element: anObject [
	^ self
		rows: rowCount
		columns: columnCount
		contents: (Array new: rowCount * columnCount withAll: anObject)
]

{ #category : 'instance creation' }
Array2D class >> rows: rowCount columns: columnCount tabulate: aBlock [
	^ (self rows: rowCount columns: columnCount) indicesCollect: aBlock
]

{ #category : 'instance creation' }
Array2D class >> rows: rowCount columns: columnCount contents: anArray [
	anArray size = (rowCount * columnCount) ifFalse: [ ^ anArray errorSizeMismatch ].
	^ self basicNew setRows: rowCount columns: columnCount contents: anArray
]

{ #category : 'instance creation' }
Array2D class >> rows: rows [
	^ self
		rows: rows size
		columns: (rows ifEmpty: [ 0 ] ifNotEmpty: [ rows first size ])
		contents: rows concatenation
]

{ #category : 'instance creation' }
Array2D class >> row: aSequence [
	^ self rows: { aSequence }
]

{ #category : 'instance creation' }
Array2D class >> column: aSequence [
	^ (self row: aSequence) transposed
]

{ #category : 'instance creation' }
Array2D class >> zeros: size [
	^ self new: size element: 0
]

{ #category : 'instance creation' }
Array2D class >> ones: size [
	^ self new: size element: 1
]

{ #category : 'instance creation' }
Array2D class >> identity: size [
	^ self diagonal: (Array new: size withAll: 1)
]

{ #category : 'instance creation' }
Array2D class >> diagonal: aSequence [
	^ self new: aSequence size tabulate: [ :row :column |
		row = column ifTrue: [ aSequence at: row ] ifFalse: [ 0 ] ]
]

{ #category : 'instance creation' }
Array2D class >> rowVector: aSequence [
	^ self row: aSequence
]

{ #category : 'instance creation' }
Array2D class >> columnVector: aSequence [
	^ self column: aSequence
]

{ #category : 'accessing' }
Array2D >> numberOfRows [
	^ numberOfRows
]

{ #category : 'accessing' }
Array2D >> numberOfColumns [
	^ numberOfColumns
]

{ #category : 'accessing' }
Array2D >> rowCount [
	^ numberOfRows
]

{ #category : 'accessing' }
Array2D >> columnCount [
	^ numberOfColumns
]

{ #category : 'accessing' }
Array2D >> size [
	^ contents size
]

{ #category : 'accessing' }
Array2D >> at: row at: column [
	^ contents at: (self indexForRow: row andColumn: column)
]

{ #category : 'accessing' }
Array2D >> at: row at: column put: anObject [
	^ contents at: (self indexForRow: row andColumn: column) put: anObject
]

{ #category : 'accessing' }
Array2D >> at: row at: column incrementBy: aNumber [
	^ contents at: (self indexForRow: row andColumn: column) incrementBy: aNumber
]

{ #category : 'accessing' }
Array2D >> at: row at: column ifInvalid: anObject [
	^ ((row between: 1 and: numberOfRows) and: [ column between: 1 and: numberOfColumns ])
		ifTrue: [ self at: row at: column ]
		ifFalse: [ anObject ]
]

{ #category : 'accessing' }
Array2D >> atAllPut: anObject [
	contents atAllPut: anObject
]

{ #category : 'accessing' }
Array2D >> atRow: row [
	^ (1 to: numberOfColumns) collect: [ :column | self at: row at: column ]
]

{ #category : 'accessing' }
Array2D >> atColumn: column [
	^ (1 to: numberOfRows) collect: [ :row | self at: row at: column ]
]

{ #category : 'accessing' }
Array2D >> atRow: row put: aSequence [
	(1 to: numberOfColumns) with: aSequence do: [ :column :each |
		self at: row at: column put: each ].
	^ aSequence
]

{ #category : 'accessing' }
Array2D >> atColumn: column put: aSequence [
	(1 to: numberOfRows) with: aSequence do: [ :row :each | self at: row at: column put: each ].
	^ aSequence
]

{ #category : 'accessing' }
Array2D >> atRows: firstRow to: lastRow columns: firstColumn to: lastColumn [
	^ self class
		rows: lastRow - firstRow + 1
		columns: lastColumn - firstColumn + 1
		tabulate: [ :row :column | self at: firstRow + row - 1 at: firstColumn + column - 1 ]
]

{ #category : 'accessing' }
Array2D >> diagonal [
	^ (1 to: (numberOfRows min: numberOfColumns)) collect: [ :i | self at: i at: i ]
]

{ #category : 'accessing' }
Array2D >> indexOf: anObject [
	^ self indexOf: anObject ifAbsent: [ 0 @ 0 ]
]

{ #category : 'accessing' }
Array2D >> extent [
	^ numberOfColumns @ numberOfRows
]

{ #category : 'accessing' }
Array2D >> replaceAll: old with: new [
	contents replaceAll: old with: new
]

{ #category : 'accessing' }
Array2D >> swapRow: first withRow: second [
	| kept |
	kept := self atRow: first.
	self atRow: first put: (self atRow: second); atRow: second put: kept
]

{ #category : 'accessing' }
Array2D >> swapColumn: first withColumn: second [
	| kept |
	kept := self atColumn: first.
	self atColumn: first put: (self atColumn: second); atColumn: second put: kept
]

{ #category : 'accessing' }
Array2D >> indexOf: anObject ifAbsent: aBlock [
	| index |
	index := contents indexOf: anObject ifAbsent: [ ^ aBlock value ].
	^ index - 1 // numberOfColumns + 1 @ (index - 1 \\ numberOfColumns + 1)
]

{ #category : 'enumerating' }
Array2D >> do: aBlock [
	contents do: aBlock
]

{ #category : 'enumerating' }
Array2D >> collect: aBlock [
	^ self withContents: (contents collect: aBlock)
]

{ #category : 'enumerating' }
Array2D >> with: anArray2D collect: aBlock [
	^ self withContents: (contents with: anArray2D asArray collect: aBlock)
]

{ #category : 'enumerating' }
Array2D >> select: aBlock [
	^ self shouldNotImplement
]

{ #category : 'enumerating' }
Array2D >> indicesDo: aBlock [
	1 to: numberOfRows do: [ :row |
		1 to: numberOfColumns do: [ :column | aBlock value: row value: column ] ]
]

{ #category : 'enumerating' }
Array2D >> indicesCollect: aBlock [
	^ self
		withContents: (Array new: self size streamContents: [ :stream |
			self indicesDo: [ :row :column | stream nextPut: (aBlock value: row value: column) ] ])
]

{ #category : 'enumerating' }
Array2D >> withIndicesDo: aBlock [
	self indicesDo: [ :row :column |
		aBlock value: (self at: row at: column) value: row value: column ]
]

{ #category : 'enumerating' }
Array2D >> withIndicesCollect: aBlock [
	^ self indicesCollect: [ :row :column |
		aBlock value: (self at: row at: column) value: row value: column ]
]

{ #category : 'enumerating' }
Array2D >> with: anArray2D do: aBlock [
	contents with: anArray2D asArray do: aBlock
]

{ #category : 'enumerating' }
Array2D >> indicesInject: initial into: aBlock [
	^ self withIndicesInject: initial into: [ :result :each :row :column |
		aBlock value: result value: row value: column ]
]

{ #category : 'enumerating' }
Array2D >> withIndicesInject: initial into: aBlock [
	| result |
	result := initial.
	self withIndicesDo: [ :each :row :column |
		result := aBlock value: result value: each value: row value: column ].
	^ result
]

{ #category : 'arithmetic' }
Array2D >> +* other [
	"The matrix product."

	(other isKindOf: Array2D) ifFalse: [ ^ (self +* (self class column: other)) asArray ].
	^ self class rows: numberOfRows columns: other numberOfColumns tabulate: [ :row :column |
		((self atRow: row) * (other atColumn: column)) sum ]
]

{ #category : 'arithmetic' }
Array2D >> transposed [
	^ self class rows: numberOfColumns columns: numberOfRows tabulate: [ :row :column |
		self at: column at: row ]
]

{ #category : 'comparing' }
Array2D >> = anObject [
	^ self class == anObject class and: [
		numberOfColumns = anObject numberOfColumns and: [ contents = anObject asArray ] ]
]

{ #category : 'copying' }
Array2D >> postCopy [
	contents := contents copy
]

{ #category : 'converting' }
Array2D >> asArray [
	^ contents copy
]

{ #category : 'converting' }
Array2D >> readStream [
	^ contents readStream
]

{ #category : 'printing' }
Array2D >> printOn: aStream [
	aStream nextPut: $(.
	(1 to: numberOfRows)
		do: [ :row | (self atRow: row) printOn: aStream delimiter: ' ' ]
		separatedBy: [ aStream cr ].
	aStream nextPutAll: ' )'
]

{ #category : 'private' }
Array2D >> setRows: rowCount columns: columnCount contents: anArray [
	numberOfRows := rowCount.
	numberOfColumns := columnCount.
	contents := anArray
]

{ #category : 'private' }
Array2D >> withContents: anArray [
	^ self class rows: numberOfRows columns: numberOfColumns contents: anArray
]

{ #category : 'private' }
Array2D >> indexForRow: row andColumn: column [
	(row between: 1 and: numberOfRows) ifFalse: [ ^ self errorSubscriptBounds: row ].
	(column between: 1 and: numberOfColumns) ifFalse: [ ^ self errorSubscriptBounds: column ].
	^ row - 1 * numberOfColumns + column
]
