"
Buffered bytes from or to an open file. What is written is safe only after flush or close.
"
Class {
	#name : 'BinaryFileStream',
	#superclass : 'Stream',
	#instVars : [ 'store', 'descriptor', 'name', 'input', 'output' ],
	#package : 'Files'
}

{ #category : 'instance creation' }
BinaryFileStream class >> open: path in: aStore mode: mode [
	^ self
		store: aStore
		descriptor: (aStore check: (aStore open: path mode: mode) for: path)
		name: path
]

{ #category : 'instance creation' }
BinaryFileStream class >> store: aStore descriptor: descriptor name: aString [
	^ self new setStore: aStore descriptor: descriptor name: aString
]

{ #category : 'reading' }
BinaryFileStream >> atEnd [
	input atEnd ifTrue: [ input := (self check: (store read: descriptor)) readStream ].
	^ input atEnd
]

{ #category : 'reading' }
BinaryFileStream >> next [
	^ self atEnd ifFalse: [ input next ]
]

{ #category : 'reading' }
BinaryFileStream >> peek [
	^ self atEnd ifFalse: [ input peek ]
]

{ #category : 'reading' }
BinaryFileStream >> nextAvailable [
	"The bytes that have arrived; none only at the end."

	self atEnd.
	^ input upToEnd
]

{ #category : 'reading' }
BinaryFileStream >> upToEnd [
	^ ByteArray streamContents: [ :bytes |
		[ self atEnd ] whileFalse: [ bytes nextPutAll: input upToEnd ] ]
]

{ #category : 'reading' }
BinaryFileStream >> contents [
	^ self upToEnd
]

{ #category : 'writing' }
BinaryFileStream >> nextPut: byte [
	output nextPut: byte.
	self flushIfFull.
	^ byte
]

{ #category : 'writing' }
BinaryFileStream >> nextPutAll: bytes [
	output nextPutAll: bytes asByteArray.
	self flushIfFull.
	^ bytes
]

{ #category : 'writing' }
BinaryFileStream >> flush [
	| bytes |
	output position = 0 ifTrue: [ ^ self ].
	bytes := output contents.
	output resetContents.
	self check: (store write: descriptor bytes: bytes)
]

{ #category : 'writing' }
BinaryFileStream >> truncate [
	self truncate: 0
]

{ #category : 'writing' }
BinaryFileStream >> truncate: size [
	self flush; check: (store truncate: descriptor to: size)
]

{ #category : 'positioning' }
BinaryFileStream >> position [
	^ (self check: (store seek: descriptor to: 0 from: 1)) + output position
		- (input size - input position)
]

{ #category : 'positioning' }
BinaryFileStream >> position: anInteger [
	self seekTo: anInteger from: 0
]

{ #category : 'positioning' }
BinaryFileStream >> reset [
	self position: 0
]

{ #category : 'positioning' }
BinaryFileStream >> setToEnd [
	self seekTo: 0 from: 2
]

{ #category : 'positioning' }
BinaryFileStream >> skip: count [
	self position: self position + count
]

{ #category : 'positioning' }
BinaryFileStream >> size [
	| position |
	position := self position.
	^ [ self setToEnd; position ] ensure: [ self position: position ]
]

{ #category : 'closing' }
BinaryFileStream >> close [
	| old |
	self closed ifTrue: [ ^ self ].
	[ self flush ] ensure: [
		old := descriptor.
		descriptor := nil.
		self check: (store close: old) ]
]

{ #category : 'closing' }
BinaryFileStream >> closed [
	^ descriptor isNil
]

{ #category : 'accessing' }
BinaryFileStream >> name [
	^ name
]

{ #category : 'private' }
BinaryFileStream >> collectionSpecies [
	^ ByteArray
]

{ #category : 'private' }
BinaryFileStream >> check: result [
	^ result isString ifTrue: [ FileException signal: name , ': ' , result ] ifFalse: [ result ]
]

{ #category : 'private' }
BinaryFileStream >> flushIfFull [
	(output position >= 32768 or: [ self closed ]) ifTrue: [ self flush ]
]

{ #category : 'private' }
BinaryFileStream >> seekTo: offset from: origin [
	self flush.
	input := #[] readStream.
	self check: (store seek: descriptor to: offset from: origin)
]

{ #category : 'private' }
BinaryFileStream >> setStore: aStore descriptor: anObject name: aString [
	store := aStore.
	descriptor := anObject.
	name := aString.
	input := #[] readStream.
	output := ByteArray new writeStream
]
