"
The name of a file or a folder, which need not exist. As in Pharo, a write stream starts at the
beginning of a file without shortening it; contents: replaces the whole.
"
Class {
	#name : 'FileReference',
	#superclass : 'AbstractFileReference',
	#instVars : [ 'store', 'path' ],
	#package : 'Files'
}

{ #category : 'instance creation' }
FileReference class >> store: aStore path: aString [
	^ self new setStore: aStore; setPath: aString
]

{ #category : 'instance creation' }
FileReference class >> newTempFilePrefix: prefix suffix: suffix [
	^ FileLocator temp / (prefix , UUID new asString36 , suffix)
]

{ #category : 'navigating' }
FileReference >> / aString [
	^ self resolve: aString
]

{ #category : 'navigating' }
FileReference >> resolve: aPath [
	| other |
	other := self withPath: (aPath isString ifTrue: [ aPath ] ifFalse: [ aPath pathString ]).
	^ (other isAbsolute or: [ path = '.' ])
		ifTrue: [ other ]
		ifFalse: [ self withPath: path , '/' , other pathString ]
]

{ #category : 'navigating' }
FileReference >> , extension [
	^ self withPath: path , '.' , extension
]

{ #category : 'navigating' }
FileReference >> withExtension: extension [
	^ self withoutExtension , extension
]

{ #category : 'navigating' }
FileReference >> withoutExtension [
	^ self parent / self basenameWithoutExtension
]

{ #category : 'navigating' }
FileReference >> parent [
	(#('.' '..') includes: self basename) ifTrue: [ ^ self / '..' ].
	^ self
		withPath: ((path includes: $/)
			ifTrue: [ (path copyUpToLast: $/) ifEmpty: [ '/' ] ]
			ifFalse: [ '.' ])
]

{ #category : 'navigating' }
FileReference >> asAbsolute [
	| kept |
	kept := OrderedCollection new.
	((self isAbsolute ifTrue: [ path ] ifFalse: [ store workingDirectory , '/' , path ])
		substrings: '/')
		do: [ :each |
			each = '..'
				ifTrue: [ kept ifNotEmpty: [ kept removeLast ] ]
				ifFalse: [ kept addLast: each ] ].
	^ self withPath: '/' , ('/' join: kept)
]

{ #category : 'navigating' }
FileReference >> relativeTo: aFileReference [
	^ self fullPath relativeTo: (aFileReference isString
		ifTrue: [ self withPath: aFileReference ]
		ifFalse: [ aFileReference asFileReference ]) fullPath
]

{ #category : 'navigating' }
FileReference >> resolve [
	^ self
]

{ #category : 'navigating' }
FileReference >> resolveString: aString [
	^ self resolve: aString
]

{ #category : 'navigating' }
FileReference >> canonicalize [
	^ self asAbsolute
]

{ #category : 'naming' }
FileReference >> pathString [
	^ path
]

{ #category : 'naming' }
FileReference >> fullName [
	^ self asAbsolute pathString
]

{ #category : 'naming' }
FileReference >> basename [
	^ ((path includes: $/) and: [ self isRoot not ])
		ifTrue: [ path copyAfterLast: $/ ]
		ifFalse: [ path ]
]

{ #category : 'naming' }
FileReference >> base [
	^ self basename copyUpTo: $.
]

{ #category : 'naming' }
FileReference >> basenameWithoutExtension [
	^ self basename copyUpToLast: $.
]

{ #category : 'naming' }
FileReference >> extension [
	^ self basename copyAfterLast: $.
]

{ #category : 'naming' }
FileReference >> pathSegments [
	^ self fullName substrings: '/'
]

{ #category : 'naming' }
FileReference >> path [
	^ Path from: path
]

{ #category : 'naming' }
FileReference >> asPath [
	^ self path
]

{ #category : 'naming' }
FileReference >> fullPath [
	^ self asAbsolute path
]

{ #category : 'naming' }
FileReference >> extensions [
	^ (self basename splitOn: $.) allButFirst
]

{ #category : 'naming' }
FileReference >> basenameWithoutExtension: extension [
	^ self basename withoutSuffix: '.' , extension
]

{ #category : 'testing' }
FileReference >> exists [
	^ (store statusOf: path) isArray
]

{ #category : 'testing' }
FileReference >> isDirectory [
	^ self exists and: [ self status first ]
]

{ #category : 'testing' }
FileReference >> isFile [
	^ self exists and: [ self status first not ]
]

{ #category : 'testing' }
FileReference >> isSymlink [
	^ self exists and: [ self status fourth ]
]

{ #category : 'testing' }
FileReference >> isAbsolute [
	^ path beginsWith: '/'
]

{ #category : 'testing' }
FileReference >> isRelative [
	^ self isAbsolute not
]

{ #category : 'testing' }
FileReference >> isRoot [
	^ path = '/'
]

{ #category : 'testing' }
FileReference >> hasChildren [
	^ self isDirectory and: [ self childNames notEmpty ]
]

{ #category : 'testing' }
FileReference >> ifExists: aBlock [
	^ self exists ifTrue: [ aBlock cull: self ]
]

{ #category : 'testing' }
FileReference >> ifAbsent: aBlock [
	^ self exists ifFalse: [ aBlock value ]
]

{ #category : 'testing' }
FileReference >> ifExists: aBlock ifAbsent: absentBlock [
	^ self exists ifTrue: [ aBlock cull: self ] ifFalse: [ absentBlock value ]
]

{ #category : 'testing' }
FileReference >> contains: aFileReference [
	^ self fullPath contains: aFileReference fullPath
]

{ #category : 'testing' }
FileReference >> isChildOf: aFileReference [
	^ self parent = aFileReference
]

{ #category : 'testing' }
FileReference >> isHidden [
	^ self basename beginsWith: '.'
]

{ #category : 'testing' }
FileReference >> hasFiles [
	^ self isDirectory and: [ self files notEmpty ]
]

{ #category : 'testing' }
FileReference >> hasDirectories [
	^ self isDirectory and: [ self directories notEmpty ]
]

{ #category : 'accessing' }
FileReference >> size [
	^ self status second
]

{ #category : 'accessing' }
FileReference >> modificationTime [
	^ DateAndTime fromUnixTime: self status third
]

{ #category : 'accessing' }
FileReference >> contents [
	^ self readStreamDo: [ :stream | stream upToEnd ]
]

{ #category : 'accessing' }
FileReference >> binaryContents [
	^ self binaryReadStreamDo: [ :stream | stream upToEnd ]
]

{ #category : 'accessing' }
FileReference >> contents: aStringOrBytes [
	| bytes |
	bytes := aStringOrBytes isString
		ifTrue: [ aStringOrBytes utf8Encoded ]
		ifFalse: [ aStringOrBytes asByteArray ].
	self binaryWriteStreamDo: [ :stream |
		stream nextPutAll: bytes.
		self isFile & (self size > bytes size) ifTrue: [ stream truncate: bytes size ] ]
]

{ #category : 'accessing' }
FileReference >> fileSystem [
	^ FileSystem store: store
]

{ #category : 'streams' }
FileReference >> binaryReadStream [
	^ BinaryFileStream open: path in: store mode: 0
]

{ #category : 'streams' }
FileReference >> binaryWriteStream [
	^ BinaryFileStream open: path in: store mode: 1
]

{ #category : 'streams' }
FileReference >> readStream [
	^ ZnCharacterReadStream on: self binaryReadStream
]

{ #category : 'streams' }
FileReference >> writeStream [
	^ ZnCharacterWriteStream on: self binaryWriteStream
]

{ #category : 'streams' }
FileReference >> appendStream [
	^ ZnCharacterWriteStream on: (BinaryFileStream open: path in: store mode: 2)
]

{ #category : 'streams' }
FileReference >> binaryReadStreamDo: aBlock [
	^ self close: self binaryReadStream after: aBlock
]

{ #category : 'streams' }
FileReference >> binaryWriteStreamDo: aBlock [
	^ self close: self binaryWriteStream after: aBlock
]

{ #category : 'streams' }
FileReference >> readStreamDo: aBlock [
	^ self close: self readStream after: aBlock
]

{ #category : 'streams' }
FileReference >> readStreamDo: aBlock ifAbsent: absentBlock [
	^ self isFile ifTrue: [ self readStreamDo: aBlock ] ifFalse: [ absentBlock value ]
]

{ #category : 'streams' }
FileReference >> writeStreamDo: aBlock [
	^ self close: self writeStream after: aBlock
]

{ #category : 'streams' }
FileReference >> appendStreamDo: aBlock [
	^ self close: self appendStream after: aBlock
]

{ #category : 'streams' }
FileReference >> readStreamEncoded: anEncoding [
	^ ZnCharacterReadStream on: self binaryReadStream encoding: anEncoding
]

{ #category : 'streams' }
FileReference >> writeStreamEncoded: anEncoding [
	^ ZnCharacterWriteStream on: self binaryWriteStream encoding: anEncoding
]

{ #category : 'streams' }
FileReference >> readStreamEncoded: anEncoding do: aBlock [
	^ self close: (self readStreamEncoded: anEncoding) after: aBlock
]

{ #category : 'streams' }
FileReference >> writeStreamEncoded: anEncoding do: aBlock [
	^ self close: (self writeStreamEncoded: anEncoding) after: aBlock
]

{ #category : 'streams' }
FileReference >> writeStreamDo: aBlock ifPresent: presentBlock [
	^ self exists ifTrue: [ presentBlock value ] ifFalse: [ self writeStreamDo: aBlock ]
]

{ #category : 'folders' }
FileReference >> childNames [
	^ ((store check: (store entriesOf: path) for: path) copyWithoutAll: #('.' '..')) sort
]

{ #category : 'folders' }
FileReference >> children [
	^ self childNames collect: [ :each | self / each ]
]

{ #category : 'folders' }
FileReference >> childrenMatching: pattern [
	^ self children select: [ :each | pattern match: each basename ]
]

{ #category : 'folders' }
FileReference >> files [
	^ self children select: [ :each | each isFile ]
]

{ #category : 'folders' }
FileReference >> filesMatching: pattern [
	^ (self childrenMatching: pattern) select: [ :each | each isFile ]
]

{ #category : 'folders' }
FileReference >> directories [
	^ self children select: [ :each | each isDirectory ]
]

{ #category : 'folders' }
FileReference >> allChildren [
	"Me and everything below me. Links are not followed."

	^ (self isDirectory and: [ self isSymlink not ])
		ifTrue: [ { self } , (self children flatCollect: [ :each | each allChildren ]) ]
		ifFalse: [ { self } ]
]

{ #category : 'folders' }
FileReference >> allFiles [
	^ self allChildren select: [ :each | each isFile ]
]

{ #category : 'folders' }
FileReference >> allDirectories [
	^ self allChildren select: [ :each | each isDirectory ]
]

{ #category : 'folders' }
FileReference >> fileNames [
	^ self files collect: [ :each | each basename ]
]

{ #category : 'folders' }
FileReference >> directoryNames [
	^ self directories collect: [ :each | each basename ]
]

{ #category : 'folders' }
FileReference >> directoriesMatching: pattern [
	^ (self childrenMatching: pattern) select: [ :each | each isDirectory ]
]

{ #category : 'folders' }
FileReference >> allChildrenMatching: pattern [
	^ self allChildren select: [ :each | pattern match: each basename ]
]

{ #category : 'folders' }
FileReference >> glob: aBlock [
	^ self allChildren select: aBlock
]

{ #category : 'changing' }
FileReference >> createDirectory [
	store check: (store createDirectory: path) for: self
]

{ #category : 'changing' }
FileReference >> ensureCreateDirectory [
	self isDirectory ifTrue: [ ^ self ].
	self parent exists ifFalse: [ self parent ensureCreateDirectory ].
	self createDirectory
]

{ #category : 'changing' }
FileReference >> ensureCreateFile [
	self parent ensureCreateDirectory.
	self binaryWriteStream close
]

{ #category : 'changing' }
FileReference >> delete [
	store check: (store delete: path) for: path
]

{ #category : 'changing' }
FileReference >> ensureDelete [
	self exists ifTrue: [ self delete ]
]

{ #category : 'changing' }
FileReference >> deleteIfAbsent: aBlock [
	self exists ifTrue: [ self delete ] ifFalse: [ aBlock value ]
]

{ #category : 'changing' }
FileReference >> deleteAll [
	self allChildren reverseDo: [ :each | each delete ]
]

{ #category : 'changing' }
FileReference >> ensureDeleteAll [
	self exists ifTrue: [ self deleteAll ]
]

{ #category : 'changing' }
FileReference >> copyTo: aPath [
	aPath asFileReference checkAbsent contents: self binaryContents
]

{ #category : 'changing' }
FileReference >> moveTo: aPath [
	| target |
	target := aPath isString ifTrue: [ self withPath: aPath ] ifFalse: [ aPath ].
	target isDirectory ifTrue: [ target := target / self basename ].
	target fileSystem = self fileSystem ifFalse: [
		^ FileException signal: path , ': it cannot move to another file system' ].
	store check: (store rename: path to: target checkAbsent pathString) for: path.
	path := target pathString
]

{ #category : 'changing' }
FileReference >> renameTo: aString [
	self moveTo: (self parent / aString) checkAbsent
]

{ #category : 'changing' }
FileReference >> createFile [
	self checkAbsent binaryWriteStream close
]

{ #category : 'changing' }
FileReference >> deleteAllChildren [
	self children do: [ :each | each deleteAll ]
]

{ #category : 'changing' }
FileReference >> ensureDeleteAllChildren [
	self exists ifTrue: [ self deleteAllChildren ]
]

{ #category : 'changing' }
FileReference >> copyAllTo: aFileReference [
	"The children are listed first, so that the copy may lie among them."

	self allChildren do: [ :each |
		| target |
		target := aFileReference resolve: (each relativeTo: self).
		each isDirectory ifTrue: [ target ensureCreateDirectory ] ifFalse: [ each copyTo: target ] ]
]

{ #category : 'comparing' }
FileReference >> = anObject [
	^ self class == anObject class and: [
		self fileSystem = anObject fileSystem and: [ self fullName = anObject fullName ] ]
]

{ #category : 'comparing' }
FileReference >> hash [
	^ self fullName hash
]

{ #category : 'comparing' }
FileReference >> <= aFileReference [
	^ self fullName <= aFileReference fullName
]

{ #category : 'converting' }
FileReference >> asFileReference [
	^ self
]

{ #category : 'printing' }
FileReference >> printOn: aStream [
	aStream nextPutAll: 'File @ '; nextPutAll: path
]

{ #category : 'private' }
FileReference >> setPath: aString [
	path := '/' join: ((aString substrings: '/') copyWithout: '.').
	(aString beginsWith: '/') ifTrue: [ path := '/' , path ].
	path ifEmpty: [ path := '.' ]
]

{ #category : 'private' }
FileReference >> status [
	^ store check: (store statusOf: path) for: path
]

{ #category : 'private' }
FileReference >> checkAbsent [
	self exists ifTrue: [ FileExists signal: path , ': it exists already' ]
]

{ #category : 'private' }
FileReference >> close: aStream after: aBlock [
	^ [ aBlock value: aStream ] ensure: [ aStream close ]
]

{ #category : 'private' }
FileReference >> setStore: aStore [
	store := aStore
]

{ #category : 'private' }
FileReference >> withPath: aString [
	^ self class store: store path: aString
]
