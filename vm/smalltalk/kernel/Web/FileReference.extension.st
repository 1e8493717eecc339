Extension { #name : 'FileReference' }

{ #category : '*Web' }
FileReference >> asUrl [
	^ self asZnUrl
]

{ #category : '*Web' }
FileReference >> asZnUrl [
	^ ZnUrl new scheme: #file; segments: self pathSegments
]
