"
The file system of the host. There is none in memory.
"
Class {
	#name : 'FileSystem',
	#superclass : 'Object',
	#package : 'Files'
}

{ #category : 'accessing' }
FileSystem class >> disk [
	^ self new
]

{ #category : 'accessing' }
FileSystem class >> workingDirectory [
	^ FileLocator workingDirectory
]

{ #category : 'accessing' }
FileSystem class >> root [
	^ FileLocator root
]

{ #category : 'accessing' }
FileSystem >> workingDirectory [
	^ FileLocator workingDirectory
]

{ #category : 'accessing' }
FileSystem >> root [
	^ FileLocator root
]

{ #category : 'accessing' }
FileSystem >> referenceTo: aString [
	^ aString asFileReference
]

{ #category : 'accessing' }
FileSystem >> / aString [
	^ self root / aString
]
