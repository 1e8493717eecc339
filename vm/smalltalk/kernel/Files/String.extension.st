Extension { #name : 'String' }

{ #category : '*Files' }
String >> asFileReference [
	^ FileReference fromString: self
]
