Extension { #name : 'ByteArray' }

{ #category : '*Encoding' }
ByteArray >> decodeWith: anEncoding [
	^ anEncoding asZnCharacterEncoder decodeBytes: self
]
