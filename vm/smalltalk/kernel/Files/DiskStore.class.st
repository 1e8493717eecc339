"
The files of the host.
"
Class {
	#name : 'DiskStore',
	#superclass : 'FileStore',
	#package : 'Files'
}

{ #category : 'primitives' }
DiskStore >> open: path mode: mode [
	"0 reads, 1 writes and 2 appends."

	<primitive: 760>
	^ self badPath
]

{ #category : 'primitives' }
DiskStore >> close: descriptor [
	<primitive: 761>
	^ nil
]

{ #category : 'primitives' }
DiskStore >> read: descriptor [
	<primitive: 762>
	^ 'the file is closed'
]

{ #category : 'primitives' }
DiskStore >> write: descriptor bytes: aByteArray [
	<primitive: 763>
	^ 'the file is closed'
]

{ #category : 'primitives' }
DiskStore >> seek: descriptor to: offset from: origin [
	"0 is the start, 1 the position and 2 the end."

	<primitive: 764>
	^ 'the file is closed, or the position is no integer'
]

{ #category : 'primitives' }
DiskStore >> truncate: descriptor to: size [
	<primitive: 765>
	^ 'the file is closed, or the size is no integer'
]

{ #category : 'primitives' }
DiskStore >> statusOf: path [
	"Whether it is a folder, its size, its Unix time of change, and whether it is a link."

	<primitive: 766>
	^ self badPath
]

{ #category : 'primitives' }
DiskStore >> entriesOf: path [
	<primitive: 767>
	^ self badPath
]

{ #category : 'primitives' }
DiskStore >> createDirectory: path [
	<primitive: 768>
	^ self badPath
]

{ #category : 'primitives' }
DiskStore >> delete: path [
	<primitive: 769>
	^ self badPath
]

{ #category : 'primitives' }
DiskStore >> rename: path to: newPath [
	<primitive: 770>
	^ self badPath
]

{ #category : 'primitives' }
DiskStore >> workingDirectory [
	<primitive: 771>
	^ FileException signal: 'the working directory no longer exists'
]

{ #category : 'comparing' }
DiskStore >> = anObject [
	^ self class == anObject class
]

{ #category : 'comparing' }
DiskStore >> hash [
	^ self class hash
]

{ #category : 'private' }
DiskStore >> badPath [
	^ 'this path is too long, or holds a null character'
]
