"
The class of Smalltalk: the globals, the VM and its host.
"
Class {
	#name : 'SmalltalkImage',
	#superclass : 'Object',
	#package : 'System'
}

{ #category : 'globals' }
SmalltalkImage >> bindingOf: aSymbol [
	<primitive: 745>
	^ nil
]

{ #category : 'globals' }
SmalltalkImage >> classNamed: aString [
	^ (self bindingOf: aString asSymbol) ifNotNil: [ :binding | binding value ]
]

{ #category : 'host' }
SmalltalkImage >> arguments [
	<primitive: 742>
]

{ #category : 'host' }
SmalltalkImage >> exit: status [
	<primitive: 113>
	^ self primitiveFailed
]

{ #category : 'host' }
SmalltalkImage >> garbageCollect [
	<primitive: 130>
]

{ #category : 'private' }
SmalltalkImage >> write: aString to: streamNumber [
	<primitive: 741>
	^ self primitiveFailed
]

{ #category : 'private' }
SmalltalkImage >> backtrace: limit [
	<primitive: 673>
]

{ #category : 'private' }
SmalltalkImage >> abandon [
	<primitive: 744>
]
