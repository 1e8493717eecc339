Extension { #name : 'String' }

{ #category : '*Encoding' }
String >> asZnCharacterEncoder [
	^ ZnCharacterEncoder newForEncoding: self
]

{ #category : '*Encoding' }
String >> encodeWith: anEncoding [
	^ anEncoding asZnCharacterEncoder encodeString: self
]
