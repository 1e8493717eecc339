"
Well-known folders.
"
Class {
	#name : 'FileLocator',
	#superclass : 'Object',
	#package : 'Files'
}

{ #category : 'accessing' }
FileLocator class >> workingDirectory [
	^ FileSystem disk workingDirectory
]

{ #category : 'accessing' }
FileLocator class >> cwd [
	^ self workingDirectory
]

{ #category : 'accessing' }
FileLocator class >> root [
	^ '/' asFileReference
]

{ #category : 'accessing' }
FileLocator class >> home [
	^ (OSEnvironment current at: 'HOME') asFileReference
]

{ #category : 'accessing' }
FileLocator class >> temp [
	^ (OSEnvironment current at: 'TMPDIR' ifAbsent: [ '/tmp' ]) asFileReference
]

{ #category : 'origins' }
FileLocator class >> imageDirectory [
	"There is no image."

	^ self workingDirectory
]
