"
Something that interrupts the normal flow. Its handler runs on top of the signaller, so it can
resume as well as return or retry.
"
Class {
	#name : 'Exception',
	#superclass : 'Object',
	#instVars : [ 'messageText', 'handlerHome', 'resumption' ],
	#package : 'Exceptions'
}

{ #category : 'signalling' }
Exception class >> signal [
	^ self new signal
]

{ #category : 'signalling' }
Exception class >> signal: aString [
	^ self new signal: aString
]

{ #category : 'signalling' }
Exception class >> handles: anException [
	^ anException isKindOf: self
]

{ #category : 'signalling' }
Exception >> signal: aString [
	messageText := aString.
	^ self signal
]

{ #category : 'signalling' }
Exception >> signal [
	resumption := [ :value | ^ value ].
	self deliver
]

{ #category : 'accessing' }
Exception >> messageText [
	^ messageText
]

{ #category : 'accessing' }
Exception >> isResumable [
	^ true
]

{ #category : 'accessing' }
Exception >> defaultAction [
	^ self reportAndStop
]

{ #category : 'handling' }
Exception >> return: anObject [
	handlerHome return: anObject
]

{ #category : 'handling' }
Exception >> return [
	self return: nil
]

{ #category : 'handling' }
Exception >> retry [
	self retryUsing: nil
]

{ #category : 'handling' }
Exception >> retryUsing: aBlock [
	handlerHome return: (RetryRequest new block: aBlock)
]

{ #category : 'handling' }
Exception >> resume: anObject [
	self isResumable ifFalse: [ ^ Error signal: 'this exception cannot be resumed' ].
	self resumeUnchecked: anObject
]

{ #category : 'handling' }
Exception >> resumeUnchecked: anObject [
	resumption value: anObject
]

{ #category : 'handling' }
Exception >> pass [
	self deliver
]

{ #category : 'handling' }
Exception >> outer [
	| ownHome ownResumption result |
	ownHome := handlerHome.
	ownResumption := resumption.
	result := self signal.
	handlerHome := ownHome.
	resumption := ownResumption.
	^ result
]

{ #category : 'private' }
Exception >> deliver [
	"Handlers are fetched in growing batches, so that a search takes linear time."
	| limit tried handlers |
	limit := 1.
	tried := 0.
	[ handlers := self findHandlers: limit.
	tried + 1 to: handlers size by: 3 do: [ :i |
		self offerTo: (handlers at: i) selector: (handlers at: i + 1) action: (handlers at: i + 2) ].
	tried := handlers size.
	tried = (limit * 3) ] whileTrue: [ limit := limit * 4 ].
	self resumeUnchecked: self defaultAction
]

{ #category : 'private' }
Exception >> offerTo: home selector: exceptionSelector action: action [
	"The primitive only marks this frame: it hides the handlers from here down to home."
	<primitive: 197>
	(exceptionSelector handles: self) ifFalse: [ ^ self ].
	handlerHome := home.
	home return: (action cull: self)
]

{ #category : 'private' }
Exception >> findHandlers: limit [
	<primitive: 672>
	^ self primitiveFailed
]

{ #category : 'private' }
Exception >> reportAndStop [
	| frames |
	Smalltalk write: self class name , ': ' , self messageText asString , String lf to: 2.
	frames := Smalltalk backtrace: 30.
	1 to: frames size by: 3 do: [ :i |
		| code |
		code := frames at: i.
		Smalltalk
			write: '  ' , (code property: #methodClass) name , '>>' , (code property: #selector) , ' line '
				, ((code placeOf: (frames at: i + 1)) at: 1) printString , String lf
			to: 2 ].
	Unwinding everythingThen: [ Smalltalk abandon ]
]
