"
An object has no method for a message.
"
Class {
	#name : 'MessageNotUnderstood',
	#superclass : 'Error',
	#instVars : [ 'message', 'receiver' ],
	#package : 'Exceptions'
}

{ #category : 'accessing' }
MessageNotUnderstood >> messageText [
	^ messageText ifNil: [
		message
			ifNil: [ '' ]
			ifNotNil: [
				receiver class name asString , ' does not understand #' , message selector ] ]
]

{ #category : 'accessing' }
MessageNotUnderstood >> isResumable [
	^ true
]

{ #category : 'accessing' }
MessageNotUnderstood >> message [
	^ message
]

{ #category : 'accessing' }
MessageNotUnderstood >> message: aMessage [
	message := aMessage
]

{ #category : 'accessing' }
MessageNotUnderstood >> receiver [
	^ receiver
]

{ #category : 'accessing' }
MessageNotUnderstood >> receiver: anObject [
	receiver := anObject
]
