"
A String of Latin-1 characters, a byte each.
"
Class {
	#name : 'ByteString',
	#superclass : 'String',
	#type : 'bytes',
	#package : 'Text'
}

{ #category : 'instance creation' }
ByteString class >> new: size [
	<primitive: 71>
	^ self basicNew: size
]

{ #category : 'accessing' }
ByteString >> at: index put: aCharacter [
	"Widening scans the whole heap. Streams and copies avoid it."

	<primitive: 64>
	(self needsWideningFor: aCharacter at: index) ifFalse: [
		^ self errorBadIndex: index orValue: aCharacter ].
	self becomeForward: self asWideString.
	^ self at: index put: aCharacter
]

{ #category : 'accessing' }
ByteString >> species [
	^ ByteString
]

{ #category : 'private' }
ByteString >> tryAt: index put: aCharacter [
	<primitive: 64>
	^ (self needsWideningFor: aCharacter at: index) ifFalse: [ self at: index put: aCharacter ]
]

{ #category : 'private' }
ByteString >> needsWideningFor: anObject at: index [
	^ anObject isCharacter and: [
		self isReadOnlyObject not and: [
			index isInteger and: [ index between: 1 and: self size ] ] ]
]
