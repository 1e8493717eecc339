Extension { #name : 'String' }

{ #category : '*Web' }
String >> asUrl [
	^ self asZnUrl
]

{ #category : '*Web' }
String >> asZnUrl [
	^ ZnUrl fromString: self
]

{ #category : '*Web' }
String >> asZnMimeType [
	^ ZnMimeType fromString: self
]
