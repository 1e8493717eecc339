"
Files that exist only in the heap. An entry is a stream of its bytes, or nil for a folder. A
descriptor is a MemoryHandle.
"
Class {
	#name : 'MemoryStore',
	#superclass : 'FileStore',
	#instVars : [ 'entries' ],
	#package : 'Files'
}

{ #category : 'initialization' }
MemoryStore >> initialize [
	entries := Dictionary with: '/' -> nil
]

{ #category : 'files' }
MemoryStore >> open: path mode: mode [
	| handle |
	(mode > 0 and: [ (self statusOf: path) isString ]) ifTrue: [
		(self add: path as: (ReadWriteStream on: ByteArray new)) ifNotNil: [ :reason | ^ reason ] ].
	handle := MemoryHandle
		on: ((entries at: (self keyFor: path) ifAbsent: [ ^ self missing ]) ifNil: [
			^ 'Is a directory' ]).
	mode = 2 ifTrue: [ handle seekTo: 0 from: 2 ].
	^ handle
]

{ #category : 'files' }
MemoryStore >> close: handle [
	^ nil
]

{ #category : 'files' }
MemoryStore >> read: handle [
	^ handle ifNil: [ 'the file is closed' ] ifNotNil: [ handle read ]
]

{ #category : 'files' }
MemoryStore >> write: handle bytes: aByteArray [
	^ handle ifNil: [ 'the file is closed' ] ifNotNil: [ handle write: aByteArray ]
]

{ #category : 'files' }
MemoryStore >> seek: handle to: offset from: origin [
	^ handle ifNil: [ 'the file is closed' ] ifNotNil: [ handle seekTo: offset from: origin ]
]

{ #category : 'files' }
MemoryStore >> truncate: handle to: size [
	^ handle ifNil: [ 'the file is closed' ] ifNotNil: [ handle truncate: size ]
]

{ #category : 'folders' }
MemoryStore >> workingDirectory [
	^ '/'
]

{ #category : 'folders' }
MemoryStore >> statusOf: path [
	"Times of change are not kept."

	| bytes |
	bytes := entries at: (self keyFor: path) ifAbsent: [ ^ self missing ].
	^ { bytes isNil. bytes ifNil: [ 0 ] ifNotNil: [ bytes size ]. 0. false }
]

{ #category : 'folders' }
MemoryStore >> entriesOf: path [
	| folder |
	folder := self keyFor: path.
	(entries at: folder ifAbsent: [ ^ self missing ]) ifNotNil: [ ^ 'Not a directory' ].
	^ entries keys
		select: [ :each | each ~= '/' and: [ (self keyFor: each , '/..') = folder ] ]
		thenCollect: [ :each | each copyAfterLast: $/ ]
]

{ #category : 'folders' }
MemoryStore >> createDirectory: path [
	^ self add: path as: nil
]

{ #category : 'folders' }
MemoryStore >> delete: path [
	| children |
	children := self entriesOf: path.
	(children isArray and: [ children notEmpty ]) ifTrue: [ ^ 'Directory not empty' ].
	entries removeKey: (self keyFor: path) ifAbsent: [ ^ self missing ].
	^ nil
]

{ #category : 'folders' }
MemoryStore >> rename: path to: newPath [
	| old new |
	old := self keyFor: path.
	new := self keyFor: newPath.
	(new beginsWith: old , '/') ifTrue: [ ^ 'Invalid argument' ].
	(self add: new as: (entries at: old ifAbsent: [ ^ self missing ])) ifNotNil: [ :reason |
		^ reason ].
	entries removeKey: old.
	entries keys
		select: [ :each | each beginsWith: old , '/' ]
		thenDo: [ :each |
			entries at: new , (each allButFirst: old size) put: (entries removeKey: each) ].
	^ nil
]

{ #category : 'private' }
MemoryStore >> missing [
	^ 'No such file or directory'
]

{ #category : 'private' }
MemoryStore >> keyFor: path [
	^ (FileReference store: self path: path) fullName
]

{ #category : 'private' }
MemoryStore >> add: path as: anEntry [
	(entries includesKey: (self keyFor: path)) ifTrue: [ ^ 'File exists' ].
	(entries at: (self keyFor: path , '/..') ifAbsent: [ ^ self missing ]) ifNotNil: [
		^ 'Not a directory' ].
	entries at: (self keyFor: path) put: anEntry.
	^ nil
]
