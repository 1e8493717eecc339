"
A Tolk type: an #int, a #tensor, a #tuple, or an #untyped tuple whose first items I know.
"
Class {
	#name : 'Shape',
	#superclass : 'Object',
	#instVars : [ 'kind', 'items' ],
	#package : 'TolkGenerator'
}

{ #category : 'instance creation' }
Shape class >> int [
	^ self kind: #int items: #()
]

{ #category : 'instance creation' }
Shape class >> kind: aSymbol items: shapes [
	^ self new setKind: aSymbol items: shapes
]

{ #category : 'accessing' }
Shape >> kind [
	^ kind
]

{ #category : 'accessing' }
Shape >> items [
	^ items
]

{ #category : 'comparing' }
Shape >> = other [
	^ kind = other kind and: [ items = other items ]
]

{ #category : 'comparing' }
Shape >> hash [
	^ kind hash bitXor: items hash
]

{ #category : 'printing' }
Shape >> printOn: aStream [
	kind = #int ifTrue: [ ^ aStream nextPutAll: 'int' ].
	kind = #untyped ifTrue: [ ^ aStream nextPutAll: 'tuple' ].
	aStream nextPutAll: (self enclose: (items collect: #printString))
]

{ #category : 'printing' }
Shape >> enclose: texts [
	^ kind = #tensor ifTrue: [ '(' , (', ' join: texts) , ')' ] ifFalse: [ '[' , (', ' join: texts) , ']' ]
]

{ #category : 'printing' }
Shape >> format: value [
	"As facet tolk prints it. What has been pushed onto an untyped tuple is an integer."

	| text |
	kind = #int ifTrue: [ ^ value printString ].
	text := ' ' join: (value withIndexCollect: [ :each :i |
		(items at: i ifAbsent: [ Shape int ]) format: each ]).
	^ kind = #tensor ifTrue: [ text ] ifFalse: [ '[ ' , text , ' ]' ]
]

{ #category : 'private' }
Shape >> setKind: aSymbol items: shapes [
	kind := aSymbol.
	items := shapes asArray
]
