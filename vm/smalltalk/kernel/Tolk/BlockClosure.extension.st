Extension { #name : 'BlockClosure' }

{ #category : '*Tolk' }
BlockClosure >> tolkCall [
	<primitive: 201>
	^ TolkException wrongType
]

{ #category : '*Tolk' }
BlockClosure >> tolkCall: first [
	<primitive: 201>
	^ TolkException wrongType
]

{ #category : '*Tolk' }
BlockClosure >> tolkCall: first with: second [
	<primitive: 201>
	^ TolkException wrongType
]

{ #category : '*Tolk' }
BlockClosure >> tolkCall: first with: second with: third [
	<primitive: 201>
	^ TolkException wrongType
]

{ #category : '*Tolk' }
BlockClosure >> tolkTry [
	"Answer my own result, or the TolkException that ends me."

	^ self on: TolkException do: [ :error | TolkException from: error ]
]

{ #category : '*Tolk' }
BlockClosure >> tolkPrintOn: aStream [
	aStream nextPutAll: '(function)'
]
