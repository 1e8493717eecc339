"
Pharo's front for Base64.
"
Class {
	#name : 'ZnBase64Encoder',
	#superclass : 'Object',
	#package : 'Encoding'
}

{ #category : 'converting' }
ZnBase64Encoder >> encode: aByteArray [
	^ aByteArray asByteArray base64Encoded
]

{ #category : 'converting' }
ZnBase64Encoder >> decode: aString [
	^ aString base64Decoded
]
