"
A String that is unique and read-only.
"
Class {
	#name : 'Symbol',
	#superclass : 'String',
	#package : 'Text'
}

{ #category : 'comparing' }
Symbol >> = anObject [
	^ self == anObject
]

{ #category : 'private' }
Symbol >> species [
	^ ByteString
]
