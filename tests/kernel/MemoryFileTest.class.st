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
