"
Pharo's name for a writing stream with a buffer. Streams on files have one already.
"
Class {
	#name : 'ZnBufferedWriteStream',
	#superclass : 'WrapperStream',
	#package : 'Streams'
}

{ #category : 'writing' }
ZnBufferedWriteStream >> nextPutAll: aCollection [
	^ stream nextPutAll: aCollection
]

{ #category : 'writing' }
ZnBufferedWriteStream >> finish [
	self flush
]
