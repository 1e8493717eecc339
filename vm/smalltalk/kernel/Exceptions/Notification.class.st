"
Something worth telling a handler. Without one, the signaller goes on.
"
Class {
	#name : 'Notification',
	#superclass : 'Exception',
	#package : 'Exceptions'
}

{ #category : 'handling' }
Notification >> defaultAction [
	^ nil
]
