"
UTF-8.
"
Class {
	#name : 'ZnUTF8Encoder',
	#superclass : 'ZnCharacterEncoder',
	#package : 'Encoding'
}

{ #category : 'accessing' }
ZnUTF8Encoder >> identifier [
	^ #utf8
]

{ #category : 'encoding' }
ZnUTF8Encoder >> encodeString: aString [
	^ aString utf8Encoded
]

{ #category : 'encoding' }
ZnUTF8Encoder >> nextPut: aCharacter toStream: aBinaryStream [
	aBinaryStream nextPutAll: aCharacter asString utf8Encoded
]

{ #category : 'decoding' }
ZnUTF8Encoder >> decodeBytes: aByteArray [
	^ aByteArray asByteArray utf8Decoded
]

{ #category : 'decoding' }
ZnUTF8Encoder >> nextFromStream: aBinaryStream [
	| first rest |
	first := aBinaryStream next.
	rest := aBinaryStream next: (#(16rC0 16rE0 16rF0) count: [ :each | first >= each ]).
	^ (self decodeBytes: { first } , rest) first
]
