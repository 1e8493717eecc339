Extension { #name : 'UndefinedObject' }

{ #category : '*Tolk' }
UndefinedObject >> tolkPrintOn: aStream [
	aStream nextPutAll: '(null)'
]

{ #category : '*Tolk' }
UndefinedObject >> cellDepth [
	"As in TVM, a missing cell counts as an empty one."

	^ 0
]

{ #category : '*Tolk' }
UndefinedObject >> cellSizesUpTo: limit [
	^ TolkCensus new sizesUpTo: limit
]
