"
A Symbol with characters beyond Latin-1.
"
Class {
	#name : 'WideSymbol',
	#superclass : 'Symbol',
	#type : 'words',
	#package : 'Text'
}

{ #category : 'accessing' }
WideSymbol >> species [
	^ WideString
]
