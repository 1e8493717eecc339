"
The code of a method.
"
Class {
	#name : 'CompiledMethod',
	#superclass : 'CompiledCode',
	#package : 'Methods'
}

{ #category : 'accessing' }
CompiledMethod >> method [
	^ self
]

{ #category : 'accessing' }
CompiledMethod >> name [
	^ self isDoIt
		ifTrue: [ 'top level' ]
		ifFalse: [ self methodClass name asString , '>>#' , self selector ]
]

{ #category : 'accessing' }
CompiledMethod >> protocolName [
	^ (self property: #protocol) ifNil: [ #'as yet unclassified' ]
]

{ #category : 'accessing' }
CompiledMethod >> protocol [
	^ self protocolName
]

{ #category : 'accessing' }
CompiledMethod >> category [
	^ self protocolName
]

{ #category : 'accessing' }
CompiledMethod >> comment [
	"The first comment, or nil."

	| pieces |
	pieces := self sourceCode splitOn: $".
	^ pieces size > 2 ifTrue: [ pieces second ]
]

{ #category : 'accessing' }
CompiledMethod >> origin [
	| original |
	original := self methodClass traitMethodAt: self selector.
	^ (original isNil or: [ original == self ])
		ifTrue: [ self methodClass ]
		ifFalse: [ original origin ]
]

{ #category : 'accessing' }
CompiledMethod >> package [
	^ (self protocolName beginsWith: '*')
		ifTrue: [ Package named: self protocolName allButFirst ]
		ifFalse: [ self methodClass package ]
]

{ #category : 'accessing' }
CompiledMethod >> argumentNames [
	"They are read from the pattern."

	| words |
	words := self sourceCode allRegexMatches: '\w+:?|[-+*/\\~<>=@,%|&?!]+'.
	^ (1 to: self numArgs) collect: [ :i | (words at: 2 * i) asSymbol ]
]

{ #category : 'pragmas' }
CompiledMethod >> pragmas [
	^ ((self property: #pragmas) ifNil: [ #() ]) collect: [ :each |
		(Pragma selector: each first arguments: each allButFirst) method: self ]
]

{ #category : 'pragmas' }
CompiledMethod >> pragmaAt: aSymbol [
	^ self pragmas detect: [ :each | each selector == aSymbol ] ifNone: [ nil ]
]

{ #category : 'pragmas' }
CompiledMethod >> hasPragmaNamed: aSymbol [
	^ (self pragmaAt: aSymbol) notNil
]

{ #category : 'testing' }
CompiledMethod >> isCompiledMethod [
	^ true
]

{ #category : 'testing' }
CompiledMethod >> isDoIt [
	^ self selector == #DoIt
]

{ #category : 'testing' }
CompiledMethod >> isPrimitive [
	^ self primitive > 0
]

{ #category : 'testing' }
CompiledMethod >> isFromTrait [
	^ self origin ~~ self methodClass
]

{ #category : 'testing' }
CompiledMethod >> isRequired [
	^ #(explicitRequirement requirement) anySatisfy: [ :each | self sendsSelector: each ]
]

{ #category : 'testing' }
CompiledMethod >> isAbstract [
	^ self isRequired or: [ self sendsSelector: #subclassResponsibility ]
]

{ #category : 'testing' }
CompiledMethod >> isClassSide [
	^ self methodClass isMeta
]

{ #category : 'testing' }
CompiledMethod >> isExtension [
	^ self protocolName beginsWith: '*'
]

{ #category : 'testing' }
CompiledMethod >> isDeprecated [
	^ self messages anySatisfy: [ :each | each beginsWith: 'deprecated:' ]
]

{ #category : 'testing' }
CompiledMethod >> hasSourceCode [
	^ true
]

{ #category : 'evaluating' }
CompiledMethod >> valueWithReceiver: anObject arguments: anArray [
	^ anObject withArgs: anArray executeMethod: self
]

{ #category : 'evaluating' }
CompiledMethod >> valueWithReceiver: anObject [
	^ self valueWithReceiver: anObject arguments: #()
]

{ #category : 'removing' }
CompiledMethod >> removeFromSystem [
	self methodClass removeSelector: self selector
]
