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
MessageNotUnderstood >> message: aMessage receiver: anObject [
	message := aMessage.
	receiver := anObject
]

{ #category : 'accessing' }
MessageNotUnderstood >> messageText [
	^ receiver class name , ' does not understand #' , message selector
]

{ #category : 'accessing' }
MessageNotUnderstood >> isResumable [
	^ true
]
