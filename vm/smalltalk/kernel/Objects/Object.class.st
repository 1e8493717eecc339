"
The protocol that all ordinary objects share.
"
Class {
	#name : 'Object',
	#superclass : 'ProtoObject',
	#classVars : [ 'Dependents' ],
	#package : 'Objects'
}

{ #category : 'instance creation' }
Object class >> readFrom: aStringOrStream [
	^ Compiler evaluate: aStringOrStream
]

{ #category : 'instance creation' }
Object class >> newFrom: anObject [
	"An instance with the values of the variables that the two classes have in common."

	^ self basicNew copyFrom: anObject
]

{ #category : 'instance creation' }
Object class >> readFromString: aString [
	^ self readFrom: aString readStream
]

{ #category : 'accessing' }
Object >> at: index [
	<primitive: 60>
	^ self errorBadIndex: index
]

{ #category : 'accessing' }
Object >> at: index put: anObject [
	<primitive: 61>
	^ self errorBadIndex: index orValue: anObject
]

{ #category : 'accessing' }
Object >> basicAt: index [
	<primitive: 60>
	^ self errorBadIndex: index
]

{ #category : 'accessing' }
Object >> basicAt: index put: anObject [
	<primitive: 61>
	^ self errorBadIndex: index orValue: anObject
]

{ #category : 'accessing' }
Object >> size [
	<primitive: 62>
	^ self errorNotIndexable
]

{ #category : 'accessing' }
Object >> basicSize [
	<primitive: 62>
	^ 0
]

{ #category : 'accessing' }
Object >> yourself [
	^ self
]

{ #category : 'accessing' }
Object >> species [
	^ self class
]

{ #category : 'evaluating' }
Object >> value [
	^ self
]

{ #category : 'evaluating' }
Object >> in: aBlock [
	^ aBlock value: self
]

{ #category : 'evaluating' }
Object >> valueWithArguments: anArray [
	^ self
]

{ #category : 'evaluating' }
Object >> caseOf: associations [
	^ self caseOf: associations otherwise: [ self caseError ]
]

{ #category : 'evaluating' }
Object >> caseOf: associations otherwise: aBlock [
	"The keys and the values are blocks."

	associations associationsDo: [ :each | each key value = self ifTrue: [ ^ each value value ] ].
	^ aBlock cull: self
]

{ #category : 'comparing' }
Object >> = anObject [
	^ self == anObject
]

{ #category : 'comparing' }
Object >> ~= anObject [
	^ (self = anObject) not
]

{ #category : 'comparing' }
Object >> hash [
	^ self identityHash
]

{ #category : 'comparing' }
Object >> closeTo: anObject [
	^ self = anObject
]

{ #category : 'comparing' }
Object >> literalEqual: anObject [
	^ self class == anObject class and: [ self = anObject ]
]

{ #category : 'copying' }
Object >> shallowCopy [
	<primitive: 148>
	^ OutOfMemory signal: 'the heap has no room for a copy'
]

{ #category : 'copying' }
Object >> copy [
	^ self shallowCopy postCopy
]

{ #category : 'copying' }
Object >> postCopy [
]

{ #category : 'copying' }
Object >> clone [
	^ self shallowCopy
]

{ #category : 'copying' }
Object >> deepCopy [
	"Shared parts stay shared in the copy, and cycles stay cycles."

	^ self deepCopyUsing: IdentityDictionary new
]

{ #category : 'copying' }
Object >> veryDeepCopy [
	^ self deepCopy
]

{ #category : 'copying' }
Object >> deepCopyUsing: copies [
	| copy |
	copies at: self ifPresent: [ :known | ^ known ].
	copy := self shallowCopy.
	(copy == self or: [ self class isBits ]) ifTrue: [ ^ copy ].
	copies at: self put: copy.
	1 to: self class instSize do: [ :i |
		copy instVarAt: i put: ((self instVarAt: i) deepCopyUsing: copies) ].
	1 to: self basicSize do: [ :i |
		copy basicAt: i put: ((self basicAt: i) deepCopyUsing: copies) ].
	^ copy
]

{ #category : 'copying' }
Object >> copyFrom: anObject [
	"Take over the variables that we have in common."

	(self class allInstVarNames intersection: anObject class allInstVarNames) do: [ :each |
		self instVarNamed: each put: (anObject instVarNamed: each) ]
]

{ #category : 'copying' }
Object >> copySameFrom: anObject [
	self copyFrom: anObject
]

{ #category : 'converting' }
Object >> -> anObject [
	^ Association basicNew key: self value: anObject
]

{ #category : 'converting' }
Object >> as: aClass [
	^ aClass newFrom: self
]

{ #category : 'converting' }
Object >> asString [
	^ self printString
]

{ #category : 'converting' }
Object >> asLink [
	^ ValueLink value: self
]

{ #category : 'converting' }
Object >> asOrderedCollection [
	^ OrderedCollection with: self
]

{ #category : 'converting' }
Object >> asDoubleLink [
	^ DoubleLink value: self
]

{ #category : 'testing' }
Object >> isArray [
	^ false
]

{ #category : 'testing' }
Object >> isAssociation [
	^ false
]

{ #category : 'testing' }
Object >> isBehavior [
	^ false
]

{ #category : 'testing' }
Object >> isBlock [
	^ false
]

{ #category : 'testing' }
Object >> isBoolean [
	^ false
]

{ #category : 'testing' }
Object >> isCharacter [
	^ false
]

{ #category : 'testing' }
Object >> isClass [
	^ false
]

{ #category : 'testing' }
Object >> isClosure [
	^ false
]

{ #category : 'testing' }
Object >> isCollection [
	^ false
]

{ #category : 'testing' }
Object >> isCompiledMethod [
	^ false
]

{ #category : 'testing' }
Object >> isContext [
	^ false
]

{ #category : 'testing' }
Object >> isDictionary [
	^ false
]

{ #category : 'testing' }
Object >> isFloat [
	^ false
]

{ #category : 'testing' }
Object >> isFraction [
	^ false
]

{ #category : 'testing' }
Object >> isHeap [
	^ false
]

{ #category : 'testing' }
Object >> isInteger [
	^ false
]

{ #category : 'testing' }
Object >> isInterval [
	^ false
]

{ #category : 'testing' }
Object >> isLiteral [
	^ false
]

{ #category : 'testing' }
Object >> isMessageSend [
	^ false
]

{ #category : 'testing' }
Object >> isNumber [
	^ false
]

{ #category : 'testing' }
Object >> isPoint [
	^ false
]

{ #category : 'testing' }
Object >> isRectangle [
	^ false
]

{ #category : 'testing' }
Object >> isStream [
	^ false
]

{ #category : 'testing' }
Object >> isString [
	^ false
]

{ #category : 'testing' }
Object >> isSymbol [
	^ false
]

{ #category : 'testing' }
Object >> isTrait [
	^ false
]

{ #category : 'testing' }
Object >> isSelfEvaluating [
	^ self isLiteral
]

{ #category : 'testing' }
Object >> isKindOf: aClass [
	<primitive: 706>
	^ self class includesBehavior: aClass
]

{ #category : 'testing' }
Object >> isMemberOf: aClass [
	^ self class == aClass
]

{ #category : 'testing' }
Object >> respondsTo: aSymbol [
	^ self class canUnderstand: aSymbol
]

{ #category : 'testing' }
Object >> isClassOrTrait [
	^ false
]

{ #category : 'testing' }
Object >> isCompiledBlock [
	^ false
]

{ #category : 'testing' }
Object >> isColor [
	^ false
]

{ #category : 'testing' }
Object >> isMorph [
	^ false
]

{ #category : 'testing' }
Object >> isText [
	^ false
]

{ #category : 'testing' }
Object >> isVariableBinding [
	^ false
]

{ #category : 'testing' }
Object >> shouldBePrintedAsLiteral [
	^ self isLiteral
]

{ #category : 'reflection' }
Object >> format [
	"The format field of my header. An immediate has no header."

	<primitive: 231>
	^ self primitiveFailed
]

{ #category : 'reflection' }
Object >> className [
	^ self class name
]

{ #category : 'reflection' }
Object >> isReadOnlyObject [
	<primitive: 163>
]

{ #category : 'reflection' }
Object >> isImmediateObject [
	^ self class isImmediateClass
]

{ #category : 'reflection' }
Object >> instVarAt: index [
	<primitive: 73>
	^ self basicAt: index - self class instSize
]

{ #category : 'reflection' }
Object >> instVarAt: index put: anObject [
	<primitive: 74>
	self isReadOnlyObject ifTrue: [ ^ self errorReadOnly ].
	^ self basicAt: index - self class instSize put: anObject
]

{ #category : 'reflection' }
Object >> instVarNamed: aString [
	^ self instVarAt: (self class indexOfInstVar: aString)
]

{ #category : 'reflection' }
Object >> instVarNamed: aString put: anObject [
	^ self instVarAt: (self class indexOfInstVar: aString) put: anObject
]

{ #category : 'reflection' }
Object >> sizeInMemory [
	| bytes |
	self isImmediateObject ifTrue: [ ^ 0 ].
	bytes := self class instSize * 8 + (self basicSize * self class bytesPerElement).
	^ ((bytes max: 8) alignedTo: 8) + (bytes >= 2033 ifTrue: [ 16 ] ifFalse: [ 8 ])
]

{ #category : 'reflection' }
Object >> readSlotNamed: aString [
	^ self instVarNamed: aString
]

{ #category : 'reflection' }
Object >> writeSlotNamed: aString value: anObject [
	^ self instVarNamed: aString put: anObject
]

{ #category : 'message performing' }
Object >> perform: aSymbol [
	<primitive: 83>
	^ self errorCannotPerform: aSymbol argumentCount: 0
]

{ #category : 'message performing' }
Object >> perform: aSymbol with: first [
	<primitive: 83>
	^ self errorCannotPerform: aSymbol argumentCount: 1
]

{ #category : 'message performing' }
Object >> perform: aSymbol with: first with: second [
	<primitive: 83>
	^ self errorCannotPerform: aSymbol argumentCount: 2
]

{ #category : 'message performing' }
Object >> perform: aSymbol with: first with: second with: third [
	<primitive: 83>
	^ self errorCannotPerform: aSymbol argumentCount: 3
]

{ #category : 'message performing' }
Object >> perform: aSymbol with: first with: second with: third with: fourth [
	<primitive: 83>
	^ self errorCannotPerform: aSymbol argumentCount: 4
]

{ #category : 'message performing' }
Object >> perform: aSymbol withArguments: anArray [
	<primitive: 84>
	anArray class == Array ifFalse: [
		^ self perform: aSymbol withArguments: (Array withAll: anArray) ].
	^ self errorCannotPerform: aSymbol argumentCount: anArray size
]

{ #category : 'message performing' }
Object >> perform: aSymbol withArguments: anArray inSuperclass: aClass [
	<primitive: 100>
	^ self primitiveFailed
]

{ #category : 'message performing' }
Object >> perform: aSymbol withEnoughArguments: anArray [
	^ self perform: aSymbol withArguments: (anArray first: aSymbol numArgs)
]

{ #category : 'message performing' }
Object >> perform: aSymbol orSendTo: anObject [
	^ anObject perform: aSymbol
]

{ #category : 'printing' }
Object >> printOn: aStream [
	aStream nextPutAll: self class name withArticle
]

{ #category : 'printing' }
Object >> printString [
	^ String streamContents: [ :stream | self printOn: stream ]
]

{ #category : 'printing' }
Object >> fullPrintString [
	^ self printString
]

{ #category : 'printing' }
Object >> printStringLimitedTo: limit [
	| text |
	text := String streamContents: [ :stream | self printOn: stream ] limitedTo: limit + 1.
	^ text size > limit ifTrue: [ (text first: limit) , '...etc...' ] ifFalse: [ text ]
]

{ #category : 'printing' }
Object >> displayString [
	^ String streamContents: [ :stream | self displayStringOn: stream ]
]

{ #category : 'printing' }
Object >> displayStringOn: aStream [
	self printOn: aStream
]

{ #category : 'printing' }
Object >> putOn: aStream [
	aStream putObject: self
]

{ #category : 'printing' }
Object >> storeString [
	^ String streamContents: [ :stream | self storeOn: stream ]
]

{ #category : 'printing' }
Object >> storeOn: aStream [
	self isSelfEvaluating ifTrue: [ ^ self printOn: aStream ].
	aStream
		nextPutAll: '((';
		nextPutAll: self class name;
		nextPutAll: ' basicNew'.
	self class isVariable ifTrue: [ aStream nextPutAll: ': '; print: self basicSize ].
	aStream nextPut: $).
	1 to: self class instSize + self basicSize do: [ :i |
		aStream
			nextPutAll: ' instVarAt: ';
			print: i;
			nextPutAll: ' put: ';
			store: (self instVarAt: i);
			nextPut: $; ].
	aStream nextPutAll: ' yourself)'
]

{ #category : 'printing' }
Object >> printNl [
	Transcript show: self printString; cr
]

{ #category : 'printing' }
Object >> displayNl [
	Transcript show: self displayString; cr
]

{ #category : 'printing' }
Object >> trace [
	Transcript show: self
]

{ #category : 'printing' }
Object >> traceCr [
	Transcript show: self; cr
]

{ #category : 'printing' }
Object >> crTrace [
	Transcript cr; show: self
]

{ #category : 'printing' }
Object >> trace: anObject [
	anObject trace
]

{ #category : 'printing' }
Object >> traceCr: anObject [
	anObject traceCr
]

{ #category : 'printing' }
Object >> crTrace: anObject [
	anObject crTrace
]

{ #category : 'printing' }
Object >> logCr [
	self traceCr
]

{ #category : 'printing' }
Object >> logCr: anObject [
	anObject traceCr
]

{ #category : 'printing' }
Object >> inform: aString [
	aString traceCr
]

{ #category : 'printing' }
Object >> displayStringLimitedTo: limit [
	^ self displayString contractTo: limit
]

{ #category : 'printing' }
Object >> printStringLimitedTo: limit using: aBlock [
	^ String streamContents: aBlock limitedTo: limit
]

{ #category : 'printing' }
Object >> flattenOn: aStream [
	aStream nextPut: self
]

{ #category : 'splitting and joining' }
Object >> joinTo: aStream [
	aStream nextPut: self
]

{ #category : 'splitting and joining' }
Object >> join: aCollection [
	^ Array streamContents: [ :stream |
		aCollection do: [ :each | each joinTo: stream ] separatedBy: [ stream nextPut: self ] ]
]

{ #category : 'splitting and joining' }
Object >> split: aSequence [
	| pieces |
	pieces := OrderedCollection new.
	self split: aSequence indicesDo: [ :first :last |
		pieces addLast: (aSequence copyFrom: first to: last) ].
	^ pieces
]

{ #category : 'splitting and joining' }
Object >> split: aSequence do: aBlock [
	self split: aSequence indicesDo: [ :first :last |
		aBlock value: (aSequence copyFrom: first to: last) ]
]

{ #category : 'splitting and joining' }
Object >> split: aSequence indicesDo: aBlock [
	| start found |
	start := 1.
	[ (found := aSequence indexOf: self startingAt: start) > 0 ] whileTrue: [
		aBlock value: start value: found - 1.
		start := found + 1 ].
	aBlock value: start value: aSequence size
]

{ #category : 'dependents' }
Object >> dependents [
	^ Dependents ifNil: [ #() ] ifNotNil: [ Dependents at: self ifAbsent: [ #() ] ]
]

{ #category : 'dependents' }
Object >> addDependent: anObject [
	Dependents ifNil: [ Dependents := WeakIdentityKeyDictionary new ].
	(self dependents identityIncludes: anObject) ifFalse: [
		Dependents at: self put: (self dependents copyWith: anObject) ].
	^ anObject
]

{ #category : 'dependents' }
Object >> removeDependent: anObject [
	Dependents ifNotNil: [
		Dependents at: self put: (self dependents reject: [ :each | each == anObject ]) ].
	^ anObject
]

{ #category : 'dependents' }
Object >> release [
	Dependents ifNotNil: [ Dependents removeKey: self ifAbsent: [ nil ] ]
]

{ #category : 'dependents' }
Object >> changed [
	self changed: self
]

{ #category : 'dependents' }
Object >> changed: anAspect [
	self dependents do: [ :each | each update: anAspect ]
]

{ #category : 'dependents' }
Object >> changed: anAspect with: anObject [
	self dependents do: [ :each | each update: anAspect with: anObject ]
]

{ #category : 'dependents' }
Object >> update: anAspect [
]

{ #category : 'dependents' }
Object >> update: anAspect with: anObject [
	self update: anAspect
]

{ #category : 'error handling' }
Object >> error: aString [
	^ Error new signal: aString
]

{ #category : 'error handling' }
Object >> error [
	^ self error: 'Error!'
]

{ #category : 'error handling' }
Object >> assert: aBlock [
	self assert: aBlock description: 'Assertion failed'
]

{ #category : 'error handling' }
Object >> assert: aBlock description: aStringOrBlock [
	aBlock value ifFalse: [ AssertionFailure signal: aStringOrBlock value ]
]

{ #category : 'error handling' }
Object >> halt [
	Halt signal
]

{ #category : 'error handling' }
Object >> halt: aString [
	Halt signal: aString
]

{ #category : 'error handling' }
Object >> notify: aString [
	Warning signal: aString
]

{ #category : 'error handling' }
Object >> deprecated: aString [
	Deprecation signal: aString
]

{ #category : 'error handling' }
Object >> deprecated: aString on: date in: version [
	self deprecated: aString
]

{ #category : 'error handling' }
Object >> deprecated: aString transformWith: aRule [
	self deprecated: aString
]

{ #category : 'error handling' }
Object >> deprecated: aString on: date in: version transformWith: aRule [
	self deprecated: aString
]

{ #category : 'error handling' }
Object >> subclassResponsibility [
	^ SubclassResponsibility signalFor: thisContext sender selector in: self
]

{ #category : 'error handling' }
Object >> explicitRequirement [
	^ SubclassResponsibility signalFor: thisContext sender selector in: self
]

{ #category : 'error handling' }
Object >> requirement [
	^ SubclassResponsibility signalFor: thisContext sender selector in: self
]

{ #category : 'error handling' }
Object >> shouldNotImplement [
	^ ShouldNotImplement signalFor: thisContext sender selector in: self
]

{ #category : 'error handling' }
Object >> shouldBeImplemented [
	^ ShouldBeImplemented signalFor: thisContext sender selector in: self
]

{ #category : 'error handling' }
Object >> notYetImplemented [
	^ NotYetImplemented signalFor: thisContext sender selector in: self
]

{ #category : 'error handling' }
Object >> errorSubscriptBounds: index [
	^ SubscriptOutOfBounds signalFor: index
]

{ #category : 'error handling' }
Object >> errorNonIntegerIndex [
	^ self error: 'only integers should be used as indices'
]

{ #category : 'error handling' }
Object >> errorNotIndexable [
	^ self error: 'Instances of ' , self class name asString , ' are not indexable'
]

{ #category : 'error handling' }
Object >> errorImproperStore [
	^ self error: 'Improper store into indexable object'
]

{ #category : 'errors' }
Object >> caseError [
	^ self error: 'Case not found (' , self printString , '), and no otherwise clause'
]

{ #category : 'errors' }
Object >> haltIf: aBlock [
	aBlock value ifTrue: [ self halt ]
]

{ #category : 'private' }
Object >> errorBadIndex: index [
	self class isVariable ifFalse: [ ^ self errorNotIndexable ].
	index isInteger ifFalse: [ ^ self errorNonIntegerIndex ].
	^ SubscriptOutOfBounds signalFor: index lowerBound: 1 upperBound: self basicSize in: self
]

{ #category : 'private' }
Object >> errorBadIndex: index orValue: anObject [
	(index isInteger and: [ index between: 1 and: self basicSize ]) ifFalse: [
		^ self errorBadIndex: index ].
	^ self isReadOnlyObject ifTrue: [ self errorReadOnly ] ifFalse: [ self errorImproperStore ]
]

{ #category : 'private' }
Object >> errorReadOnly [
	^ ModificationForbidden
		signal:
			'this ' , self class name asString , ' is read-only, as all literals are; change a copy'
]

{ #category : 'private' }
Object >> errorCannotPerform: aSymbol argumentCount: count [
	aSymbol isSymbol ifFalse: [
		^ self error: 'a selector must be a Symbol, not ' , aSymbol printString ].
	^ self
		error: aSymbol printString , ' takes ' , aSymbol numArgs printString , ' arguments, not '
			, count printString
]
