"
An open file of a MemoryStore, with a position of its own.
"
Class {
	#name : 'MemoryHandle',
	#superclass : 'Object',
	#instVars : [ 'bytes', 'position' ],
	#package : 'Files'
}

{ #category : 'instance creation' }
MemoryHandle class >> on: aReadWriteStream [
	^ self new setBytes: aReadWriteStream
]

{ #category : 'accessing' }
MemoryHandle >> read [
	| block |
	block := bytes position: (position min: bytes size); nextAvailable.
	position := position + block size.
	^ block
]

{ #category : 'accessing' }
MemoryHandle >> write: aByteArray [
	bytes setToEnd; next: (position - bytes size max: 0) put: 0.
	bytes position: position; nextPutAll: aByteArray.
	position := bytes position
]

{ #category : 'accessing' }
MemoryHandle >> seekTo: offset from: origin [
	^ position := offset + ({ 0. position. bytes size } at: origin + 1)
]

{ #category : 'accessing' }
MemoryHandle >> truncate: size [
	| kept |
	kept := bytes contents forceTo: size paddingWith: 0.
	bytes resetContents; nextPutAll: kept
]

{ #category : 'private' }
MemoryHandle >> setBytes: aReadWriteStream [
	bytes := aReadWriteStream.
	position := 0
]
