"
The calls of the operating system on files. FileReference and the file streams are built on them.
"
Class {
	#name : 'File',
	#superclass : 'Object',
	#package : 'Files'
}

{ #category : 'errors' }
File class >> check: result for: path [
	"A primitive answers a String in place of its result to say why it was refused."

	result isString ifFalse: [ ^ result ].
	^ ((path isString and: [ (self statusOf: path) isString ])
		ifTrue: [ FileDoesNotExistException ]
		ifFalse: [ FileException ]) signal: path asString , ': ' , result
]

{ #category : 'primitives' }
File class >> open: path mode: mode [
	"0 reads, 1 writes and 2 appends."

	<primitive: 760>
	^ self badPath
]

{ #category : 'primitives' }
File class >> close: descriptor [
	<primitive: 761>
	^ nil
]

{ #category : 'primitives' }
File class >> read: descriptor [
	<primitive: 762>
	^ 'the file is closed'
]

{ #category : 'primitives' }
File class >> write: descriptor bytes: aByteArray [
	<primitive: 763>
	^ 'the file is closed'
]

{ #category : 'primitives' }
File class >> seek: descriptor to: offset from: origin [
	"0 is the start, 1 the position and 2 the end."

	<primitive: 764>
	^ 'the file is closed, or the position is no integer'
]

{ #category : 'primitives' }
File class >> truncate: descriptor to: size [
	<primitive: 765>
	^ 'the file is closed, or the size is no integer'
]

{ #category : 'primitives' }
File class >> statusOf: path [
	"Whether it is a folder, its size, its Unix time of change, and whether it is a link."

	<primitive: 766>
	^ self badPath
]

{ #category : 'primitives' }
File class >> entriesOf: path [
	<primitive: 767>
	^ self badPath
]

{ #category : 'primitives' }
File class >> createDirectory: path [
	<primitive: 768>
	^ self badPath
]

{ #category : 'primitives' }
File class >> delete: path [
	<primitive: 769>
	^ self badPath
]

{ #category : 'primitives' }
File class >> rename: path to: newPath [
	<primitive: 770>
	^ self badPath
]

{ #category : 'primitives' }
File class >> workingDirectory [
	<primitive: 771>
	^ FileException signal: 'the working directory no longer exists'
]

{ #category : 'private' }
File class >> badPath [
	^ 'this path is too long, or holds a null character'
]
