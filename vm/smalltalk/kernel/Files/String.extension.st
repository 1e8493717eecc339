Extension { #name : 'String' }

{ #category : '*Files' }
String >> asFileReference [
	^ FileSystem disk referenceTo: self
]

{ #category : '*Files' }
String >> asPath [
	^ Path from: self
]
