"
The class of Transcript, which writes to standard output. Pharo code ends lines with CR, so I write
each as a line feed.
"
Class {
	#name : 'TranscriptStream',
	#superclass : 'StandardOutputStream',
	#package : 'System'
}

{ #category : 'writing' }
TranscriptStream >> nextPutAll: aCollection [
	super
		nextPutAll: ((aCollection includes: Character cr)
			ifTrue: [ (String withAll: aCollection) withUnixLineEndings ]
			ifFalse: [ aCollection ]).
	^ aCollection
]

{ #category : 'writing' }
TranscriptStream >> show: anObject [
	self nextPutAll: anObject asString
]

{ #category : 'writing' }
TranscriptStream >> showCr: anObject [
	self show: anObject; cr
]

{ #category : 'writing' }
TranscriptStream >> crShow: anObject [
	self cr; show: anObject
]

{ #category : 'writing' }
TranscriptStream >> showln: anObject [
	self showCr: anObject
]

{ #category : 'writing' }
TranscriptStream >> display: anObject [
	self show: anObject displayString
]

{ #category : 'writing' }
TranscriptStream >> endEntry [
	self flush
]

{ #category : 'writing' }
TranscriptStream >> clear [
	"What is written cannot be taken back."
]

{ #category : 'writing' }
TranscriptStream >> open [
	"I am always open."
]

{ #category : 'private' }
TranscriptStream >> number [
	^ 1
]
