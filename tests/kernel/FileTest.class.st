"
Files and the environment, in a folder of the test's own.
"
Class {
	#name : 'FileTest',
	#superclass : 'TestCase',
	#instVars : [ 'folder' ],
	#package : 'Kernel-Tests'
}

{ #category : 'running' }
FileTest >> setUp [
	folder := (FileLocator temp / ('facet tëst ' , Time monotonicNanoseconds printString)) createDirectory
]

{ #category : 'running' }
FileTest >> tearDown [
	folder deleteAll
]

{ #category : 'tests' }
FileTest >> testTextRoundTrips [
	"It is long enough for a character to straddle two blocks."

	| file text |
	file := folder / 'a.txt'.
	text := 'x' , ('é€😀' repeat: 9000).
	file writeStreamDo: [ :stream | stream << text ].
	self assert: file contents equals: text.
	file contents: 'short'.
	file appendStreamDo: [ :stream | stream print: 42 ].
	self assert: file contents equals: 'short42'
]

{ #category : 'tests' }
FileTest >> testLinesAsPeopleSaveThem [
	(folder / 'a') contents: #[239 187 191 97 13 10 98 13 99].
	(folder / 'a') readStreamDo: [ :stream |
		self assert: ((1 to: 4) collect: [ :i | stream nextLine ]) equals: #('a' 'b' 'c' nil) ]
]

{ #category : 'tests' }
FileTest >> testInvalidTextNamesItsPosition [
	#(#[97 98 255 99] #[97 98 226 130]) do: [ :bytes |
		(folder / 'a') contents: bytes.
		self
			should: [ (folder / 'a') contents ]
			raise: ZnInvalidUTF8
			whoseDescriptionIncludes: 'position 3'
			description: 'The position is missing.' ]
]

{ #category : 'tests' }
FileTest >> testPositioning [
	(folder / 'a') contents: #[1 2 3 4].
	(folder / 'a') binaryReadStreamDo: [ :stream |
		self
			assert: { stream next. stream position. stream size. stream skip: 1; uint16 }
			equals: #(1 1 4 772) ]
]

{ #category : 'tests' }
FileTest >> testFolders [
	(folder / 'x/y/z.tar.gz') ensureCreateFile; renameTo: 'w.txt'.
	self assert: (folder allFiles collect: #basename) equals: #('w.txt').
	self
		assert: {
			(folder / 'x/y/w.txt') extension.
			(folder / 'x/../x') = (folder / 'x').
			(folder / 'x') isDirectory }
		equals: #('txt' true true)
]

{ #category : 'tests' }
FileTest >> testRefusals [
	self should: [ (folder / 'none') contents ] raise: FileDoesNotExistException.
	self should: [ folder contents ] raise: FileException.
	(folder / 'a') contents: 'a'.
	(folder / 'b') contents: 'b'.
	self should: [ (folder / 'a') moveTo: folder / 'b' ] raise: FileException.
	self assert: (folder / 'b') contents equals: 'b'
]

{ #category : 'tests' }
FileTest >> testEnvironment [
	OSEnvironment current at: 'FACET_SAMPLE' put: 'a=é'.
	self assert: (OSEnvironment current at: 'FACET_SAMPLE') equals: 'a=é'.
	OSEnvironment current removeKey: 'FACET_SAMPLE'.
	self deny: (OSEnvironment current includesKey: 'FACET_SAMPLE')
]
