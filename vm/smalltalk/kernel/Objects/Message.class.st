"
A selector with its arguments. The VM makes one for doesNotUnderstand:.
"
Class {
	#name : 'Message',
	#superclass : 'Object',
	#instVars : [ 'selector', 'args', 'lookupClass' ],
	#package : 'Objects'
}

{ #category : 'instance creation' }
Message class >> selector: aSymbol [
	^ self selector: aSymbol arguments: #()
]

{ #category : 'instance creation' }
Message class >> selector: aSymbol argument: anObject [
	^ self selector: aSymbol arguments: { anObject }
]

{ #category : 'instance creation' }
Message class >> selector: aSymbol arguments: anArray [
	^ self new setSelector: aSymbol arguments: anArray
]

{ #category : 'accessing' }
Message >> selector [
	^ selector
]

{ #category : 'accessing' }
Message >> arguments [
	^ args
]

{ #category : 'accessing' }
Message >> argument [
	^ args at: 1
]

{ #category : 'accessing' }
Message >> numArgs [
	^ args size
]

{ #category : 'accessing' }
Message >> lookupClass [
	^ lookupClass
]

{ #category : 'accessing' }
Message >> setSelector: aSymbol arguments: anArray [
	selector := aSymbol.
	args := anArray
]

{ #category : 'accessing' }
Message >> selector: aSymbol [
	selector := aSymbol
]

{ #category : 'accessing' }
Message >> arguments: anArray [
	args := anArray
]

{ #category : 'accessing' }
Message >> argument: anObject [
	args at: 1 put: anObject
]

{ #category : 'accessing' }
Message >> lookupClass: aClass [
	lookupClass := aClass
]

{ #category : 'accessing' }
Message >> sends: aSymbol [
	^ selector == aSymbol
]

{ #category : 'accessing' }
Message >> asSendTo: anObject [
	^ MessageSend receiver: anObject selector: selector arguments: args
]

{ #category : 'sending' }
Message >> sendTo: anObject [
	^ anObject perform: selector withArguments: args
]

{ #category : 'sending' }
Message >> sentTo: anObject [
	^ self sendTo: anObject
]

{ #category : 'printing' }
Message >> printOn: aStream [
	args ifEmpty: [ ^ aStream nextPutAll: selector ].
	(1 to: args size)
		do: [ :i |
			aStream
				nextPutAll: (selector keywords at: i);
				space;
				print: (args at: i) ]
		separatedBy: [ aStream space ]
]
