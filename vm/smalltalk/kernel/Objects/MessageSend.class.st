"
A message together with its receiver, which can stand in for a block.
"
Class {
	#name : 'MessageSend',
	#superclass : 'Object',
	#instVars : [ 'receiver', 'selector', 'arguments' ],
	#package : 'Objects'
}

{ #category : 'instance creation' }
MessageSend class >> receiver: anObject selector: aSymbol [
	^ self receiver: anObject selector: aSymbol arguments: #()
]

{ #category : 'instance creation' }
MessageSend class >> receiver: anObject selector: aSymbol argument: argument [
	^ self receiver: anObject selector: aSymbol arguments: { argument }
]

{ #category : 'instance creation' }
MessageSend class >> receiver: anObject selector: aSymbol arguments: anArray [
	^ self new
		receiver: anObject;
		selector: aSymbol;
		arguments: anArray
]

{ #category : 'accessing' }
MessageSend >> receiver [
	^ receiver
]

{ #category : 'accessing' }
MessageSend >> receiver: anObject [
	receiver := anObject
]

{ #category : 'accessing' }
MessageSend >> selector [
	^ selector
]

{ #category : 'accessing' }
MessageSend >> selector: aSymbol [
	selector := aSymbol
]

{ #category : 'accessing' }
MessageSend >> arguments [
	^ arguments
]

{ #category : 'accessing' }
MessageSend >> arguments: anArray [
	arguments := anArray
]

{ #category : 'accessing' }
MessageSend >> numArgs [
	^ selector numArgs
]

{ #category : 'accessing' }
MessageSend >> message [
	^ Message selector: selector arguments: arguments
]

{ #category : 'evaluating' }
MessageSend >> value [
	^ self valueWithArguments: arguments
]

{ #category : 'evaluating' }
MessageSend >> value: first [
	^ receiver perform: selector with: first
]

{ #category : 'evaluating' }
MessageSend >> value: first value: second [
	^ receiver perform: selector with: first with: second
]

{ #category : 'evaluating' }
MessageSend >> valueWithArguments: anArray [
	^ receiver perform: selector withArguments: anArray
]

{ #category : 'evaluating' }
MessageSend >> valueWithEnoughArguments: anArray [
	^ receiver perform: selector withEnoughArguments: anArray , arguments
]

{ #category : 'evaluating' }
MessageSend >> cull: first [
	^ self valueWithEnoughArguments: { first }
]

{ #category : 'evaluating' }
MessageSend >> cull: first cull: second [
	^ self valueWithEnoughArguments: { first. second }
]

{ #category : 'evaluating' }
MessageSend >> value: first value: second value: third [
	^ receiver perform: selector with: first with: second with: third
]

{ #category : 'evaluating' }
MessageSend >> cull: first cull: second cull: third [
	^ self valueWithEnoughArguments: { first. second. third }
]

{ #category : 'evaluating' }
MessageSend >> printOn: aStream [
	super printOn: aStream.
	aStream nextPut: $(; print: selector; nextPutAll: ' -> '; print: receiver; nextPut: $)
]

{ #category : 'comparing' }
MessageSend >> = anObject [
	^ self class == anObject class and: [
		receiver == anObject receiver and: [
			selector == anObject selector and: [ arguments = anObject arguments ] ] ]
]

{ #category : 'comparing' }
MessageSend >> hash [
	^ receiver identityHash bitXor: selector hash
]

{ #category : 'testing' }
MessageSend >> isMessageSend [
	^ true
]
