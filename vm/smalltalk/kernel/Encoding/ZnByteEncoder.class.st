"
An encoding in which a byte is its character's code point.
"
Class {
	#name : 'ZnByteEncoder',
	#superclass : 'ZnCharacterEncoder',
	#instVars : [ 'identifier', 'limit' ],
	#package : 'Encoding'
}

{ #category : 'instance creation' }
ZnByteEncoder class >> named: aString limit: anInteger [
	^ self new setIdentifier: aString asSymbol limit: anInteger
]

{ #category : 'accessing' }
ZnByteEncoder >> identifier [
	^ identifier
]

{ #category : 'encoding' }
ZnByteEncoder >> nextPut: aCharacter toStream: aBinaryStream [
	aBinaryStream nextPut: (self check: aCharacter codePoint)
]

{ #category : 'decoding' }
ZnByteEncoder >> nextFromStream: aBinaryStream [
	^ (self check: aBinaryStream next) asCharacter
]

{ #category : 'private' }
ZnByteEncoder >> setIdentifier: aSymbol limit: anInteger [
	identifier := aSymbol.
	limit := anInteger
]

{ #category : 'private' }
ZnByteEncoder >> check: code [
	^ code < limit
		ifTrue: [ code ]
		ifFalse: [ self error: code printString , ' is outside ' , identifier ]
]
