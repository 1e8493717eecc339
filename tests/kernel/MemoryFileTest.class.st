"
Files in memory behave like those on disk.
"
Class {
	#name : 'MemoryFileTest',
	#superclass : 'FileTest',
	#package : 'Kernel-Tests'
}

{ #category : 'testing' }
MemoryFileTest class >> shouldInheritSelectors [
	^ true
]

{ #category : 'running' }
MemoryFileTest >> setUp [
	folder := (FileSystem memory root / 'top') createDirectory
]

{ #category : 'tests' }
MemoryFileTest >> testLinesAcrossBlocks [
	| random text file |
	random := Random seed: 2.
	file := FileSystem memory / 'lines'.
	text := String withAll: ((1 to: 3000) collect: [ :i | 'é' , String crlf atRandom: random ]).
	text := ('x' repeat: 32767) , String crlf , text.
	file contents: text.
	{ file readStream. text readStream } do: [ :stream |
		text linesDo: [ :line | self assert: stream nextLine equals: line ].
		self assert: stream nextLine isNil ]
]
