Extension { #name : 'String' }

{ #category : '*Files' }
String >> asFileReference [
	^ FileSystem disk referenceTo: self
]
