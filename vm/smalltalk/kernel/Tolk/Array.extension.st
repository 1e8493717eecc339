Extension { #name : 'Array' }

{ #category : '*Tolk' }
Array class >> tolkTupleOf: items [
	"The layout is that of object/tuple.h."

	^ { items size. nil } , items
]

{ #category : '*Tolk' }
Array >> tolkSize [
	<primitive: 810>
	^ TolkException wrongType
]

{ #category : '*Tolk' }
Array >> tolkAt: index [
	<primitive: 811>
	^ self tolkBadIndex: index
]

{ #category : '*Tolk' }
Array >> tolkScalarAt: index [
	<primitive: 812>
	^ self tolkBadIndex: index
]

{ #category : '*Tolk' }
Array >> tolkAt: index put: item [
	"Answer the changed tuple, which is a copy if I am shared. So do tolkPush: and tolkPop."

	<primitive: 813>
	^ self tolkBadIndex: index
]

{ #category : '*Tolk' }
Array >> tolkPush: item [
	<primitive: 814>
	^ TolkException wrongType
]

{ #category : '*Tolk' }
Array >> tolkPop [
	<primitive: 815>
	^ TolkException wrongType
]

{ #category : '*Tolk' }
Array >> tolkRelease: item [
	<primitive: 817>
	^ TolkException wrongType
]

{ #category : '*Tolk' }
Array >> tolkLastIndex [
	^ self tolkSize = 0 ifTrue: [ TolkException wrongType ] ifFalse: [ self tolkSize - 1 ]
]

{ #category : '*Tolk' }
Array >> tolkExpectSize: size [
	self tolkSize = size ifFalse: [ TolkException wrongType ]
]

{ #category : '*Tolk' }
Array >> tolkBadIndex: index [
	index tolkInteger.
	^ TolkException outOfRange
]

{ #category : '*Tolk' }
Array >> tolkPrintOn: aStream [
	self tolkSize = 0 ifTrue: [ ^ aStream nextPutAll: '[]' ].
	aStream nextPutAll: '[ '.
	0 to: self tolkSize - 1 do: [ :i |
		(self tolkAt: i) tolkPrintOn: aStream.
		aStream space ].
	aStream nextPut: $]
]
