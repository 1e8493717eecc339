"
A Symbol of Latin-1 characters.
"
Class {
	#name : 'ByteSymbol',
	#superclass : 'Symbol',
	#type : 'bytes',
	#package : 'Text'
}

{ #category : 'accessing' }
ByteSymbol >> species [
	^ ByteString
]
