"
The class of Transcript, which writes to standard output.
"
Class {
	#name : 'TranscriptStream',
	#superclass : 'Object',
	#package : 'System'
}

{ #category : 'writing' }
TranscriptStream >> show: anObject [
	Smalltalk write: anObject asString to: 1
]

{ #category : 'writing' }
TranscriptStream >> cr [
	self show: String lf
]
