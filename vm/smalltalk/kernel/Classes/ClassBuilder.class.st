"
Collects the parts of a class definition, fluid or classic, and installs it. A definition of an
existing class keeps the comment and class-side variables that it does not mention. A definition
with the name of a kernel class makes a new class, which hides the kernel's from everything but the
kernel.
"
Class {
	#name : 'ClassBuilder',
	#superclass : 'Object',
	#instVars : [ 'target', 'name', 'superclass', 'format', 'slots', 'classSlots',
		'sharedVariables', 'pools', 'comment', 'package', 'traits', 'classTraits',
		'onClassSide' ],
	#package : 'Classes'
}

{ #category : 'initialization' }
ClassBuilder >> initialize [
	format := 1.
	slots := sharedVariables := pools := #().
	package := ''.
	onClassSide := false
]

{ #category : 'initialization' }
ClassBuilder >> fillFor: aClass [
	target := aClass.
	name := aClass name.
	superclass := aClass superclass.
	slots := aClass instVarNames.
	format := aClass isVariable
		ifTrue: [ aClass instSpec = 3 ifTrue: [ 2 ] ifFalse: [ aClass instSpec ] ]
		ifFalse: [ 1 ].
	sharedVariables := aClass classVarNames.
	pools := aClass sharedPoolNames.
	package := aClass category
]

{ #category : 'initialization' }
ClassBuilder >> fillForClassSide: aMetaclass [
	self fillFor: aMetaclass instanceSide.
	onClassSide := true
]

{ #category : 'accessing' }
ClassBuilder >> name: aString [
	name := aString asSymbol
]

{ #category : 'accessing' }
ClassBuilder >> superclass: aClass [
	superclass := aClass
]

{ #category : 'accessing' }
ClassBuilder >> layout: aLayoutClass [
	format := aLayoutClass instanceFormat
]

{ #category : 'accessing' }
ClassBuilder >> slots: names [
	onClassSide ifTrue: [ ^ self classSlots: names ].
	slots := self symbolsFrom: names
]

{ #category : 'accessing' }
ClassBuilder >> classSlots: names [
	classSlots := self symbolsFrom: names
]

{ #category : 'accessing' }
ClassBuilder >> sharedVariables: names [
	sharedVariables := self symbolsFrom: names
]

{ #category : 'accessing' }
ClassBuilder >> sharedPools: names [
	pools := self symbolsFrom: names
]

{ #category : 'accessing' }
ClassBuilder >> traits: aComposition [
	onClassSide ifTrue: [ classTraits := aComposition ] ifFalse: [ traits := aComposition ]
]

{ #category : 'accessing' }
ClassBuilder >> comment: aString [
	comment := aString
]

{ #category : 'accessing' }
ClassBuilder >> package: aString [
	package := aString
]

{ #category : 'accessing' }
ClassBuilder >> tag: aString [
	"Tags only group classes in a browser."
]

{ #category : 'building' }
ClassBuilder >> install [
	^ self define: (target ifNil: [ self existingClass ]) named: true
]

{ #category : 'building' }
ClassBuilder >> build [
	"The class, which no global names."

	^ self define: nil named: false
]

{ #category : 'building' }
ClassBuilder >> slots: names shared: sharedNames pools: poolNames package: aString [
	^ self
		slots: names;
		sharedVariables: sharedNames;
		sharedPools: poolNames;
		package: aString;
		install
]

{ #category : 'private' }
ClassBuilder >> existingClass [
	| class |
	class := Smalltalk classNamed: name.
	^ (class notNil and: [ class name == name and: [ (class property: #isKernel) not ] ]) ifTrue: [
		class ]
]

{ #category : 'private' }
ClassBuilder >> define: oldClass named: isNamed [
	| class |
	oldClass ifNotNil: [
		classSlots ifNil: [ classSlots := oldClass class instVarNames ].
		comment ifNil: [ comment := oldClass comment ] ].
	class := self basicDefine: oldClass superclass: superclass fields: {
		name.
		format.
		slots.
		classSlots ifNil: [ #() ].
		sharedVariables.
		pools.
		comment ifNil: [ '' ].
		package }.
	class isString ifTrue: [ ^ self error: 'cannot define ' , name , ': ' , class ].
	(isNamed and: [ oldClass isNil ]) ifTrue: [ Smalltalk at: name put: class ].
	(traits notNil or: [ target isNil and: [ class hasTraitComposition ] ]) ifTrue: [
		class setTraitComposition: (traits ifNil: [ #() ]) ].
	classTraits ifNotNil: [ class class setTraitComposition: classTraits ].
	^ class
]

{ #category : 'private' }
ClassBuilder >> basicDefine: oldClass superclass: aClass fields: anArray [
	"Answer the class, or a String that says why not."

	<primitive: 703>
	^ self primitiveFailed
]

{ #category : 'private' }
ClassBuilder >> symbolsFrom: names [
	^ (names isString ifTrue: [ names substrings ] ifFalse: [ names asArray ]) collect: [ :each |
		(each isClass ifTrue: [ each name ] ifFalse: [ each ]) asSymbol ]
]
