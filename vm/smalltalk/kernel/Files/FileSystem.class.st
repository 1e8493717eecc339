"
The files of the host, or a new and empty set of files in memory.
"
Class {
	#name : 'FileSystem',
	#superclass : 'Object',
	#instVars : [ 'store' ],
	#package : 'Files'
}

{ #category : 'instance creation' }
FileSystem class >> disk [
	^ self store: DiskStore new
]

{ #category : 'instance creation' }
FileSystem class >> store: aStore [
	^ self new setStore: aStore
]

{ #category : 'instance creation' }
FileSystem class >> memory [
	^ self store: MemoryStore new
]

{ #category : 'accessing' }
FileSystem class >> workingDirectory [
	^ self disk workingDirectory
]

{ #category : 'accessing' }
FileSystem class >> root [
	^ self disk root
]

{ #category : 'accessing' }
FileSystem >> workingDirectory [
	^ self referenceTo: store workingDirectory
]

{ #category : 'accessing' }
FileSystem >> root [
	^ self referenceTo: '/'
]

{ #category : 'accessing' }
FileSystem >> referenceTo: aPath [
	^ FileReference
		store: store
		path: (aPath isString ifTrue: [ aPath ] ifFalse: [ aPath pathString ])
]

{ #category : 'accessing' }
FileSystem >> / aString [
	^ self root / aString
]

{ #category : 'accessing' }
FileSystem >> store [
	^ store
]

{ #category : 'accessing' }
FileSystem >> * aString [
	^ self referenceTo: aString
]

{ #category : 'accessing' }
FileSystem >> delimiter [
	^ Path delimiter
]

{ #category : 'accessing' }
FileSystem >> resolveString: aString [
	^ Path from: aString
]

{ #category : 'testing' }
FileSystem >> isDiskFileSystem [
	^ store class == DiskStore
]

{ #category : 'testing' }
FileSystem >> isMemoryFileSystem [
	^ self isDiskFileSystem not
]

{ #category : 'comparing' }
FileSystem >> = anObject [
	^ self class == anObject class and: [ store = anObject store ]
]

{ #category : 'comparing' }
FileSystem >> hash [
	^ store hash
]

{ #category : 'private' }
FileSystem >> setStore: aStore [
	store := aStore
]
