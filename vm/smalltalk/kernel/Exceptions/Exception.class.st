"
Something that interrupts the normal flow. Its handler runs on top of the signaller, so it can
resume as well as return or retry.
"
Class {
	#name : 'Exception',
	#superclass : 'Object',
	#instVars : [ 'messageText', 'handlerHome', 'resumption', 'sequel', 'tag' ],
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
Exception class >> signal: aString withTag: anObject [
	^ self new tag: anObject; signal: aString
]

{ #category : 'exception selectors' }
Exception class >> handles: anException [
	^ anException isKindOf: self
]

{ #category : 'exception selectors' }
Exception class >> , anExceptionSelector [
	^ ExceptionSet new
		add: self;
		add: anExceptionSelector;
		yourself
]

{ #category : 'exception selectors' }
Exception class >> - anExceptionSelector [
	^ (ExceptionSet new add: self; yourself) - anExceptionSelector
]

{ #category : 'signalling' }
Exception >> signal: aString [
	self messageText: aString.
	^ self signal
]

{ #category : 'signalling' }
Exception >> signal [
	"The sequel runs here, where every handler is in sight again."

	| result |
	sequel := nil.
	self announceThrow.
	result := self raise.
	^ sequel
		ifNil: [ result ]
		ifNotNil: [ :action |
			sequel := nil.
			action value ]
]

{ #category : 'accessing' }
Exception >> messageText [
	^ messageText ifNil: [ '' ]
]

{ #category : 'accessing' }
Exception >> messageText: aString [
	messageText := aString
]

{ #category : 'accessing' }
Exception >> description [
	| text |
	text := self messageText.
	^ (text isNil or: [ text = '' ])
		ifTrue: [ self defaultDescription ]
		ifFalse: [ self class name asString , ': ' , text asString ]
]

{ #category : 'accessing' }
Exception >> tag [
	^ tag ifNil: [ self messageText ]
]

{ #category : 'accessing' }
Exception >> tag: anObject [
	tag := anObject
]

{ #category : 'accessing' }
Exception >> signalerContext [
	"The frame that signalled me. It is known only while I am being handled; nil afterwards."

	| context |
	context := thisContext findContextSuchThat: [ :each |
		each compiledCode == (Exception >> #signal) and: [ each receiver == self ] ].
	^ context ifNotNil: [
		context findContextSuchThat: [ :each |
			each receiver ~~ self and: [ each receiver ~~ self class ] ] ]
]

{ #category : 'accessing' }
Exception >> signaler [
	^ self signalerContext ifNotNil: [ :context | context receiver ]
]

{ #category : 'accessing' }
Exception >> receiver [
	^ self signaler
]

{ #category : 'accessing' }
Exception >> defaultDescription [
	^ self class name asString
]

{ #category : 'accessing' }
Exception >> signalContext [
	^ self signalerContext
]

{ #category : 'accessing' }
Exception >> freeze [
	"Frames are not kept."
]

{ #category : 'testing' }
Exception >> isResumable [
	^ true
]

{ #category : 'testing' }
Exception >> isNested [
	"Whether a handler outside the running one would take me."

	| handlers |
	handlers := self findHandlers: SmallInteger maxVal.
	^ (2 to: handlers size by: 3) anySatisfy: [ :i | (handlers at: i) handles: self ]
]

{ #category : 'handling' }
Exception >> defaultAction [
	^ UnhandledError new exception: self; signal
]

{ #category : 'handling' }
Exception >> return: anObject [
	handlerHome return: anObject
]

{ #category : 'handling' }
Exception >> return [
	self return: self defaultReturnValue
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
	self isResumable ifFalse: [
		^ IllegalResumeAttempt signal: self class name withArticle , ' cannot be resumed' ].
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
	self isResumable ifFalse: [ ^ self pass ].
	ownHome := handlerHome.
	ownResumption := resumption.
	result := self signal.
	handlerHome := ownHome.
	resumption := ownResumption.
	^ result
]

{ #category : 'handling' }
Exception >> resume [
	^ self resume: self defaultResumeValue
]

{ #category : 'handling' }
Exception >> resignalAs: anException [
	sequel := [ anException signal ].
	self resumeUnchecked: nil
]

{ #category : 'handling' }
Exception >> defaultResumeValue [
	^ nil
]

{ #category : 'handling' }
Exception >> defaultReturnValue [
	^ nil
]

{ #category : 'printing' }
Exception >> printOn: aStream [
	aStream nextPutAll: self description
]

{ #category : 'private' }
Exception >> deliver [
	"Handlers are fetched in growing batches, so that a search takes linear time."

	| limit tried handlers |
	limit := 1.
	tried := 0.
	[
		handlers := self findHandlers: limit.
		tried + 1 to: handlers size by: 3 do: [ :i |
			self
				offerTo: (handlers at: i)
				selector: (handlers at: i + 1)
				action: (handlers at: i + 2) ].
		tried := handlers size.
		tried = (limit * 3) ] whileTrue: [ limit := limit * 4 ].
	sequel := [ self defaultAction ].
	self resumeUnchecked: nil
]

{ #category : 'private' }
Exception >> offerTo: home selector: exceptionSelector action: action [
	"The primitive only marks this frame: it hides the handlers from here down to home."
	<primitive: 197>
	(exceptionSelector handles: self) ifFalse: [ ^ self ].
	handlerHome := home.
	self announceCatch.
	home return: (action cull: self)
]

{ #category : 'private' }
Exception >> findHandlers: limit [
	<primitive: 672>
	^ self primitiveFailed
]

{ #category : 'private' }
Exception >> raise [
	resumption := [ :value | ^ value ].
	self deliver
]

{ #category : 'hooks' }
Exception >> announceThrow [
	<primitive: 901>
]

{ #category : 'hooks' }
Exception >> announceCatch [
	<primitive: 902>
]

{ #category : 'hooks' }
Exception >> announceCrash [
	<primitive: 903>
]
