"
A String that is unique and read-only. It equals a String with the same characters.
"
Class {
	#name : 'Symbol',
	#superclass : 'String',
	#package : 'Text'
}

{ #category : 'instance creation' }
Symbol class >> intern: aString [
	^ aString asSymbol
]

{ #category : 'instance creation' }
Symbol class >> withAll: aCollection [
	^ (String withAll: aCollection) asSymbol
]

{ #category : 'instance creation' }
Symbol class >> readFrom: aStringOrStream [
	^ (Compiler evaluate: aStringOrStream readStream upToEnd) asSymbol
]

{ #category : 'instance creation' }
Symbol class >> new: capacity streamContents: aBlock [
	^ (String new: capacity streamContents: aBlock) asSymbol
]

{ #category : 'comparing' }
Symbol >> = anObject [
	^ self == anObject or: [ anObject isSymbol not and: [ super = anObject ] ]
]

{ #category : 'testing' }
Symbol >> isSymbol [
	^ true
]

{ #category : 'testing' }
Symbol >> isUnary [
	^ self numArgs = 0
]

{ #category : 'testing' }
Symbol >> isBinary [
	^ self numArgs = 1 and: [ self first isSpecial ]
]

{ #category : 'testing' }
Symbol >> isInfix [
	^ self isBinary
]

{ #category : 'testing' }
Symbol >> isKeyword [
	^ self numArgs > 0 and: [ self last == $: ]
]

{ #category : 'testing' }
Symbol >> isTestSelector [
	^ (self beginsWith: 'test') and: [ self isUnary ]
]

{ #category : 'testing' }
Symbol >> isSelectorSymbol [
	^ self isValidSelector
]

{ #category : 'testing' }
Symbol >> isDoIt [
	^ self == #DoIt
]

{ #category : 'evaluating' }
Symbol >> value: anObject [
	^ anObject perform: self
]

{ #category : 'evaluating' }
Symbol >> value: anObject value: argument [
	^ anObject perform: self with: argument
]

{ #category : 'evaluating' }
Symbol >> cull: anObject [
	^ anObject perform: self
]

{ #category : 'evaluating' }
Symbol >> cull: anObject cull: argument [
	^ anObject perform: self withEnoughArguments: { argument }
]

{ #category : 'evaluating' }
Symbol >> valueWithArguments: anArray [
	^ anArray first perform: self withArguments: anArray allButFirst
]

{ #category : 'converting' }
Symbol >> asString [
	^ self copyFrom: 1 to: self size
]

{ #category : 'converting' }
Symbol >> asSymbol [
	^ self
]

{ #category : 'converting' }
Symbol >> capitalized [
	^ super capitalized asSymbol
]

{ #category : 'converting' }
Symbol >> uncapitalized [
	^ super uncapitalized asSymbol
]

{ #category : 'converting' }
Symbol >> asMethodPreamble [
	self isUnary ifTrue: [ ^ self asString ].
	^ ' ' join: (self keywords withIndexCollect: [ :each :i | each , ' arg' , i printString ])
]

{ #category : 'printing' }
Symbol >> printOn: aStream [
	aStream nextPut: $#.
	self numArgs >= 0 ifTrue: [ aStream nextPutAll: self ] ifFalse: [ super printOn: aStream ]
]

{ #category : 'accessing' }
Symbol >> precedence [
	^ self isUnary ifTrue: [ 1 ] ifFalse: [ self isBinary ifTrue: [ 2 ] ifFalse: [ 3 ] ]
]

{ #category : 'copying' }
Symbol >> , aCollection [
	^ (super , aCollection) asSymbol
]

{ #category : 'copying' }
Symbol >> copyWith: aCharacter [
	^ self asString copyWith: aCharacter
]
