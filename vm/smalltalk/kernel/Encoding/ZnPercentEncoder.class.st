"
Pharo's front for the escapes in URLs.
"
Class {
	#name : 'ZnPercentEncoder',
	#superclass : 'Object',
	#package : 'Encoding'
}

{ #category : 'converting' }
ZnPercentEncoder >> encode: aString [
	^ aString urlEncoded
]

{ #category : 'converting' }
ZnPercentEncoder >> decode: aString [
	^ (aString copyReplaceAll: '+' with: ' ') urlDecoded
]
