"
A WriteStream that can also read what it holds.
"
Class {
	#name : 'ReadWriteStream',
	#superclass : 'WriteStream',
	#package : 'Streams'
}

{ #category : 'accessing' }
ReadWriteStream >> contents [
	^ collection copyFrom: 1 to: self size
]

{ #category : 'reading' }
ReadWriteStream >> next [
	^ position < readLimit ifTrue: [ collection at: (position := position + 1) ]
]

{ #category : 'reading' }
ReadWriteStream >> upToEnd [
	^ self next: self size - position
]

{ #category : 'converting' }
ReadWriteStream >> readStream [
	^ self contents readStream
]
