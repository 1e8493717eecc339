"
Pharo's front for random UUIDs.
"
Class {
	#name : 'UUIDGenerator',
	#superclass : 'Object',
	#package : 'System'
}

{ #category : 'generating' }
UUIDGenerator class >> default [
	^ self new
]

{ #category : 'generating' }
UUIDGenerator class >> next [
	^ UUID new
]

{ #category : 'generating' }
UUIDGenerator >> next [
	^ UUID new
]
