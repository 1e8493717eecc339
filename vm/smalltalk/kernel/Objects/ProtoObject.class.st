"
The root of all classes, with only what no object can do without. Proxies inherit from it.
"
Class {
	#name : 'ProtoObject',
	#superclass : 'nil',
	#package : 'Objects'
}

{ #category : 'comparing' }
ProtoObject >> == anObject [
	<primitive: 110>
]

{ #category : 'comparing' }
ProtoObject >> ~~ anObject [
	^ (self == anObject) not
]

{ #category : 'comparing' }
ProtoObject >> identityHash [
	<primitive: 75>
	^ self primitiveFailed
]

{ #category : 'comparing' }
ProtoObject >> basicIdentityHash [
	^ self identityHash
]

{ #category : 'testing' }
ProtoObject >> isNil [
	^ false
]

{ #category : 'testing' }
ProtoObject >> notNil [
	^ true
]

{ #category : 'testing' }
ProtoObject >> isNotNil [
	^ true
]

{ #category : 'testing' }
ProtoObject >> ifNil: aBlock [
	^ self
]

{ #category : 'testing' }
ProtoObject >> ifNotNil: aBlock [
	^ aBlock cull: self
]

{ #category : 'testing' }
ProtoObject >> ifNil: nilBlock ifNotNil: aBlock [
	^ aBlock cull: self
]

{ #category : 'testing' }
ProtoObject >> ifNotNil: aBlock ifNil: nilBlock [
	^ aBlock cull: self
]

{ #category : 'initialization' }
ProtoObject >> initialize [
]

{ #category : 'reflection' }
ProtoObject >> class [
	<primitive: 111>
]

{ #category : 'reflection' }
ProtoObject >> become: anObject [
	<primitive: 128>
	^ Error signal: 'these objects cannot swap identities'
]

{ #category : 'reflection' }
ProtoObject >> becomeForward: anObject [
	<primitive: 72>
	^ Error signal: 'this object cannot take on that identity'
]

{ #category : 'reflection' }
ProtoObject >> withArgs: anArray executeMethod: aMethod [
	<primitive: 188>
	^ self primitiveFailed
]

{ #category : 'reflection' }
ProtoObject >> flag: aSymbol [
	"Marks a place in the source, and does nothing."
]

{ #category : 'error handling' }
ProtoObject >> doesNotUnderstand: aMessage [
	^ (MessageNotUnderstood new message: aMessage; receiver: self) signal
]

{ #category : 'error handling' }
ProtoObject >> mustBeBoolean [
	^ NonBooleanReceiver new
		object: self;
		signal: 'a condition must be true or false, not ' , self class name withArticle
]

{ #category : 'error handling' }
ProtoObject >> primitiveFailed [
	| method |
	method := thisContext sender method.
	^ PrimitiveFailed new
		selector: method selector;
		signal: method name asString , ' cannot work on this receiver with these arguments'
]
