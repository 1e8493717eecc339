"
What classes and metaclasses share. Their structure lies in the VM. Together with Class or
Metaclass, I may have at most four instance variables.
"
Class {
	#name : 'Behavior',
	#superclass : 'Object',
	#instVars : [ 'traitComposition', 'traitMethods' ],
	#package : 'Classes'
}

{ #category : 'instance creation' }
Behavior >> basicNew [
	<primitive: 70>
	self isVariable ifTrue: [ ^ self basicNew: 0 ].
	^ self errorNotInstantiable
]

{ #category : 'instance creation' }
Behavior >> basicNew: size [
	<primitive: 71>
	(self property: #instantiable) ifFalse: [ ^ self errorNotInstantiable ].
	self isVariable ifFalse: [
		^ self error: self name asString , ' cannot have variable sized instances' ].
	(size isInteger and: [ size >= 0 ]) ifFalse: [
		^ PrimitiveFailed signal: 'a size must be an integer from 0 up, not ' , size printString ].
	^ OutOfMemory
		signal: 'the heap has no room for ' , self name withArticle , ' of size '
			, size printString
]

{ #category : 'instance creation' }
Behavior >> new [
	^ self basicNew initialize
]

{ #category : 'instance creation' }
Behavior >> new: size [
	^ (self basicNew: size) initialize
]

{ #category : 'layout' }
Behavior >> instSpec [
	^ self property: #instSpec
]

{ #category : 'layout' }
Behavior >> instSize [
	^ self property: #instSize
]

{ #category : 'layout' }
Behavior >> format [
	"The layout of my instances, as Pharo encodes it."

	^ (self instSpec bitShift: 16) + self instSize
]

{ #category : 'layout' }
Behavior >> isVariable [
	^ self instSpec >= 2 and: [ self isImmediateClass not ]
]

{ #category : 'layout' }
Behavior >> isFixed [
	^ self isVariable not
]

{ #category : 'layout' }
Behavior >> isBits [
	^ self instSpec >= 7
]

{ #category : 'layout' }
Behavior >> isPointers [
	^ self isBits not
]

{ #category : 'layout' }
Behavior >> isBytes [
	^ self instSpec >= 16
]

{ #category : 'layout' }
Behavior >> isWords [
	^ self instSpec = 10
]

{ #category : 'layout' }
Behavior >> isWeak [
	^ self instSpec = 4
]

{ #category : 'layout' }
Behavior >> isImmediateClass [
	^ self instSpec = 7
]

{ #category : 'layout' }
Behavior >> bytesPerElement [
	self isBytes ifTrue: [ ^ 1 ].
	self isWords ifTrue: [ ^ 4 ].
	^ self instSpec = 12 ifTrue: [ 2 ] ifFalse: [ 8 ]
]

{ #category : 'variables' }
Behavior >> instVarNames [
	^ (self property: #instVarNames) copy
]

{ #category : 'variables' }
Behavior >> allInstVarNames [
	^ (self superclass ifNil: [ #() ] ifNotNil: [ :parent | parent allInstVarNames ])
		, self instVarNames
]

{ #category : 'variables' }
Behavior >> instVarIndexFor: aString [
	^ self instVarIndexFor: aString ifAbsent: [ 0 ]
]

{ #category : 'variables' }
Behavior >> instVarIndexFor: aString ifAbsent: aBlock [
	| names index |
	names := self property: #instVarNames.
	index := names indexOf: aString.
	index > 0 ifTrue: [ ^ self instSize - names size + index ].
	^ self superclass
		ifNil: [ aBlock value ]
		ifNotNil: [ :parent | parent instVarIndexFor: aString ifAbsent: aBlock ]
]

{ #category : 'variables' }
Behavior >> hasInstVarNamed: aString [
	^ self instVarNames includes: aString
]

{ #category : 'variables' }
Behavior >> slots [
	^ self instVarNames collect: [ :each | InstanceVariableSlot named: each in: self ]
]

{ #category : 'variables' }
Behavior >> allSlots [
	^ self withAllSuperclasses reversed flatCollect: [ :each | each slots ]
]

{ #category : 'variables' }
Behavior >> instanceVariables [
	^ self slots
]

{ #category : 'variables' }
Behavior >> slotNamed: aString [
	^ self
		slotNamed: aString
		ifFound: [ :slot | slot ]
		ifNone: [ InstanceVariableNotFound signalFor: aString in: self ]
]

{ #category : 'variables' }
Behavior >> slotNamed: aString ifFound: foundBlock ifNone: noneBlock [
	^ self allSlots detect: [ :each | each name = aString ] ifFound: foundBlock ifNone: noneBlock
]

{ #category : 'variables' }
Behavior >> hasSlotNamed: aString [
	^ self allInstVarNames includes: aString
]

{ #category : 'hierarchy' }
Behavior >> superclass [
	<primitive: 701>
]

{ #category : 'hierarchy' }
Behavior >> includesBehavior: aClass [
	<primitive: 702>
]

{ #category : 'hierarchy' }
Behavior >> inheritsFrom: aClass [
	^ self ~~ aClass and: [ self includesBehavior: aClass ]
]

{ #category : 'hierarchy' }
Behavior >> allSuperclasses [
	^ self superclass
		ifNil: [ OrderedCollection new ]
		ifNotNil: [ :parent | parent withAllSuperclasses ]
]

{ #category : 'hierarchy' }
Behavior >> withAllSuperclasses [
	^ self allSuperclasses addFirst: self; yourself
]

{ #category : 'hierarchy' }
Behavior >> allSuperclassesDo: aBlock [
	self allSuperclasses do: aBlock
]

{ #category : 'hierarchy' }
Behavior >> withAllSuperclassesDo: aBlock [
	self withAllSuperclasses do: aBlock
]

{ #category : 'hierarchy' }
Behavior >> subclasses [
	<primitive: 705>
]

{ #category : 'hierarchy' }
Behavior >> subclassesDo: aBlock [
	self subclasses do: aBlock
]

{ #category : 'hierarchy' }
Behavior >> allSubclasses [
	^ self subclasses asOrderedCollection flatCollect: [ :each | each withAllSubclasses ]
]

{ #category : 'hierarchy' }
Behavior >> withAllSubclasses [
	^ self allSubclasses addFirst: self; yourself
]

{ #category : 'hierarchy' }
Behavior >> allSubclassesDo: aBlock [
	self allSubclasses do: aBlock
]

{ #category : 'hierarchy' }
Behavior >> withAllSubclassesDo: aBlock [
	self withAllSubclasses do: aBlock
]

{ #category : 'hierarchy' }
Behavior >> hasSubclasses [
	^ self subclasses notEmpty
]

{ #category : 'instances' }
Behavior >> allInstances [
	<primitive: 177>
	^ self primitiveFailed
]

{ #category : 'instances' }
Behavior >> allInstancesDo: aBlock [
	self allInstances do: aBlock
]

{ #category : 'instances' }
Behavior >> allSubInstances [
	^ self withAllSubclasses flatCollect: [ :each | each allInstances ]
]

{ #category : 'instances' }
Behavior >> instanceCount [
	^ self allInstances size
]

{ #category : 'instances' }
Behavior >> allSubInstancesDo: aBlock [
	self allSubInstances do: aBlock
]

{ #category : 'instances' }
Behavior >> someInstance [
	^ self allInstances at: 1 ifAbsent: [ nil ]
]

{ #category : 'methods' }
Behavior >> methods [
	^ self basicMethods sort: [ :a :b | a selector <= b selector ]
]

{ #category : 'methods' }
Behavior >> methodsDo: aBlock [
	self methods do: aBlock
]

{ #category : 'methods' }
Behavior >> methodDict [
	"A snapshot: changing it changes no method."

	^ (self methods collect: [ :each | each selector -> each ]) as: IdentityDictionary
]

{ #category : 'methods' }
Behavior >> methodDictionary [
	^ self methodDict
]

{ #category : 'methods' }
Behavior >> allMethods [
	^ self allSelectors asArray collect: [ :each | self lookupSelector: each ]
]

{ #category : 'methods' }
Behavior >> selectors [
	^ self methods collect: [ :each | each selector ]
]

{ #category : 'methods' }
Behavior >> selectorsDo: aBlock [
	self selectors do: aBlock
]

{ #category : 'methods' }
Behavior >> allSelectors [
	^ self withAllSuperclasses flatCollect: [ :each | each selectors ] as: IdentitySet
]

{ #category : 'methods' }
Behavior >> >> aSymbol [
	^ self compiledMethodAt: aSymbol
]

{ #category : 'methods' }
Behavior >> compiledMethodAt: aSymbol [
	^ self compiledMethodAt: aSymbol ifAbsent: [ KeyNotFound signalFor: aSymbol in: self ]
]

{ #category : 'methods' }
Behavior >> compiledMethodAt: aSymbol ifAbsent: aBlock [
	^ (self ownMethodAt: aSymbol) ifNil: [ aBlock value ]
]

{ #category : 'methods' }
Behavior >> methodNamed: aSymbol [
	^ self compiledMethodAt: aSymbol
]

{ #category : 'methods' }
Behavior >> sourceCodeAt: aSymbol [
	^ (self compiledMethodAt: aSymbol) sourceCode
]

{ #category : 'methods' }
Behavior >> lookupSelector: aSymbol [
	<primitive: 724>
	^ nil
]

{ #category : 'methods' }
Behavior >> includesSelector: aSymbol [
	^ (self ownMethodAt: aSymbol) notNil
]

{ #category : 'methods' }
Behavior >> canUnderstand: aSymbol [
	^ (self lookupSelector: aSymbol) notNil
]

{ #category : 'methods' }
Behavior >> whichClassIncludesSelector: aSymbol [
	^ (self lookupSelector: aSymbol) ifNotNil: [ :method | method methodClass ]
]

{ #category : 'methods' }
Behavior >> pragmas [
	^ self methods flatCollect: [ :each | each pragmas ]
]

{ #category : 'methods' }
Behavior >> protocolNames [
	^ (self methods collect: [ :each | each protocolName ]) removeDuplicates
]

{ #category : 'methods' }
Behavior >> selectorsInProtocol: aString [
	^ self selectors select: [ :each | (self >> each) protocolName = aString ]
]

{ #category : 'methods' }
Behavior >> allSelectorsBelow: aClass [
	^ (self withAllSuperclasses copyUpTo: aClass)
		flatCollect: [ :each | each selectors ]
		as: IdentitySet
]

{ #category : 'methods' }
Behavior >> selectorsAndMethodsDo: aBlock [
	self methodsDo: [ :each | aBlock value: each selector value: each ]
]

{ #category : 'methods' }
Behavior >> selectorsWithArgs: count [
	^ self selectors select: [ :each | each numArgs = count ]
]

{ #category : 'methods' }
Behavior >> compiledMethodAt: aSymbol ifPresent: aBlock [
	^ (self ownMethodAt: aSymbol) ifNotNil: [ :method | aBlock cull: method ]
]

{ #category : 'methods' }
Behavior >> compiledMethodAt: aSymbol ifPresent: aBlock ifAbsent: absentBlock [
	^ aBlock cull: (self compiledMethodAt: aSymbol ifAbsent: [ ^ absentBlock value ])
]

{ #category : 'methods' }
Behavior >> methodsInProtocol: aString [
	^ self methods select: [ :each | each protocolName = aString ]
]

{ #category : 'methods' }
Behavior >> protocolNameOfSelector: aSymbol [
	^ self compiledMethodAt: aSymbol ifPresent: [ :method | method protocolName ]
]

{ #category : 'methods' }
Behavior >> whichCategoryIncludesSelector: aSymbol [
	^ self protocolNameOfSelector: aSymbol
]

{ #category : 'methods' }
Behavior >> whichSelectorsReferTo: anObject [
	^ self selectors select: [ :each | self >> each refersToLiteral: anObject ]
]

{ #category : 'methods' }
Behavior >> hasAbstractMethods [
	^ self methods anySatisfy: [ :each | each isAbstract ]
]

{ #category : 'compiling' }
Behavior >> compile: source [
	^ self compile: source classified: #'as yet unclassified'
]

{ #category : 'compiling' }
Behavior >> compile: source classified: protocol [
	"Answer the selector."

	| result |
	result := self basicCompile: source asString classified: protocol asSymbol.
	result isString ifTrue: [ ^ CodeError signal: result ].
	self methodsChanged.
	^ result selector
]

{ #category : 'compiling' }
Behavior >> compileSilently: source [
	^ self compile: source
]

{ #category : 'compiling' }
Behavior >> compileSilently: source classified: protocol [
	^ self compile: source classified: protocol
]

{ #category : 'compiling' }
Behavior >> removeSelector: aSymbol [
	(self basicRemoveSelector: aSymbol) ifTrue: [ self methodsChanged ]
]

{ #category : 'compiling' }
Behavior >> compiler [
	^ self compilerClass new
]

{ #category : 'compiling' }
Behavior >> removeSelectorSilently: aSymbol [
	self removeSelector: aSymbol
]

{ #category : 'compiling' }
Behavior >> compilerClass [
	^ Smalltalk compilerClass
]

{ #category : 'testing' }
Behavior >> isBehavior [
	^ true
]

{ #category : 'testing' }
Behavior >> isAbstract [
	^ false
]

{ #category : 'testing' }
Behavior >> isMeta [
	^ false
]

{ #category : 'testing' }
Behavior >> isClassSide [
	^ self isMeta
]

{ #category : 'testing' }
Behavior >> isInstanceSide [
	^ self isMeta not
]

{ #category : 'testing' }
Behavior >> isClassOrTrait [
	^ true
]

{ #category : 'testing' }
Behavior >> isTestCase [
	^ false
]

{ #category : 'testing' }
Behavior >> isDeprecated [
	^ false
]

{ #category : 'printing' }
Behavior >> printOn: aStream [
	aStream nextPutAll: self name
]

{ #category : 'printing' }
Behavior >> storeOn: aStream [
	self printOn: aStream
]

{ #category : 'private' }
Behavior >> property: aSymbol [
	<primitive: 700>
	^ self primitiveFailed
]

{ #category : 'private' }
Behavior >> basicMethods [
	<primitive: 725>
	^ self primitiveFailed
]

{ #category : 'private' }
Behavior >> ownMethodAt: aSymbol [
	<primitive: 723>
	^ nil
]

{ #category : 'private' }
Behavior >> basicCompile: source classified: protocol [
	"Answer the method, or a String that says what is wrong."

	<primitive: 720>
	^ self primitiveFailed
]

{ #category : 'private' }
Behavior >> basicCompileDoIt: source [
	<primitive: 721>
	^ self primitiveFailed
]

{ #category : 'private' }
Behavior >> basicRemoveSelector: aSymbol [
	<primitive: 722>
	^ self error: 'cannot remove ' , aSymbol printString , ' from ' , self name
]

{ #category : 'private' }
Behavior >> methodsChanged [
	traitComposition ifNotNil: [ self installTraitMethods ].
	self isTrait ifTrue: [ self users do: [ :each | each methodsChanged ] ]
]

{ #category : 'private' }
Behavior >> indexOfInstVar: aString [
	^ self instVarIndexFor: aString ifAbsent: [
		InstanceVariableNotFound signalFor: aString in: self ]
]

{ #category : 'private' }
Behavior >> errorNotInstantiable [
	^ self error: 'instances of ' , self name asString , ' cannot be made with new'
]
