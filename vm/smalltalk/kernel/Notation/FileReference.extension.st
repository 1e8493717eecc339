Extension { #name : 'FileReference' }

{ #category : '*Notation' }
FileReference class >> stonName [
	^ #FILE
]

{ #category : '*Notation' }
FileReference class >> fromSton: aReader [
	^ aReader parseListSingleton asFileReference
]

{ #category : '*Notation' }
FileReference >> stonOn: aWriter [
	self fileSystem isDiskFileSystem ifFalse: [ STONWriterError signal: path , ' is not on disk' ].
	aWriter writeObject: self listSingleton: path
]
