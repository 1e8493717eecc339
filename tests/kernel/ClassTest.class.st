"
Defining, changing and removing classes and traits at run time.
"
Class {
	#name : 'ClassTest',
	#superclass : 'TestCase',
	#package : 'Kernel-Tests'
}

{ #category : 'running' }
ClassTest >> tearDown [
	#(Sample SampleChild SamplePool TSampleOne TSampleTwo) do: [ :each |
		Smalltalk removeClassNamed: each ]
]

{ #category : 'tests' }
ClassTest >> testRedefinitionMigratesInstances [
	| class instance |
	class := Object
		subclass: #Sample
		instanceVariableNames: 'a b'
		classVariableNames: ''
		package: 'Samples'.
	class compile: 'b ^ b'.
	instance := class new instVarNamed: 'b' put: 7; yourself.
	self assert: ((Object << #Sample) slots: { #b. #c }; install) identicalTo: class.
	self assert: { instance b. instance instVarNamed: #c } equals: #(7 nil)
]

{ #category : 'tests' }
ClassTest >> testVariablesAndPools [
	| class |
	((SharedPool << #SamplePool) sharedVariables: { #Limit }; install)
		classVarNamed: #Limit
		put: 9.
	class := (Object << #Sample)
		sharedVariables: { #Count };
		sharedPools: { #SamplePool };
		install.
	class class instanceVariableNames: 'own'.
	class class compile: 'fill own := Count := Limit'; compile: 'own ^ own'.
	class fill.
	self
		assert: { class own. class classVarNamed: #Count. (class subclass: #SampleChild) own }
		equals: #(9 9 nil)
]

{ #category : 'tests' }
ClassTest >> testRemoval [
	| class instance |
	class := Object subclass: #Sample.
	class compile: 'isNumber ^ true'.
	instance := class new.
	self assert: instance isNumber.
	class removeSelector: #isNumber.
	self deny: instance isNumber.
	class removeFromSystem.
	self deny: (Smalltalk includesKey: #Sample).
	self deny: (Object subclasses includes: class)
]

{ #category : 'tests' }
ClassTest >> testBadDefinitions [
	self should: [ Object subclass: #Sample instanceVariableNames: 'a a' ] raise: Error.
	self should: [ (Object subclass: #Sample) compile: 'broken ^ (' ] raise: CodeError
]

{ #category : 'tests' }
ClassTest >> testKernelVariablesMayBeHidden [
	| class instance |
	class := OrderedCollection subclass: #Sample instanceVariableNames: 'array'.
	class compile: 'scribble array := 0'.
	instance := (class with: 5) scribble.
	class addInstVarNamed: 'more'.
	self assert: { instance first. instance instVarNamed: 'array' } equals: #(5 0)
]

{ #category : 'tests' }
ClassTest >> testKernelNamesMayBeReused [
	| original |
	original := Association.
	[
		Object subclass: #Association.
		self deny: Association identicalTo: original.
		self assert: ({ 1 -> 2 } asDictionary at: 1) equals: 2 ]
		ensure: [ Smalltalk at: #Association put: original ]
]

{ #category : 'tests' }
ClassTest >> testReflection [
	| method |
	method := self class >> #annotated.
	self assert: (method pragmaAt: #rank:of:) arguments equals: #(1 'many').
	self assert: method protocolName equals: #helpers.
	self assert: method comment equals: 'A sample.'.
	self assert: (method sendsSelector: #printString).
	self assert: (OrderedCollection whichClassIncludesSelector: #detect:) equals: Collection.
	self assert: (Collection allSubclasses includes: ByteSymbol).
	self assert: Point class class class equals: Metaclass class.
	self assert: [ :x | x + 1 ] printString equals: '[ :x | x + 1 ]'
]

{ #category : 'tests' }
ClassTest >> testFormat [
	self
		assert: ({ Object new. 1 @ 2. Array new: 1. 'abc'. WeakArray new: 1 } collect: #format)
		equals: #(0 1 2 21 4).
	self should: [ 3 format ] raise: PrimitiveFailed
]

{ #category : 'tests' }
ClassTest >> testTraitComposition [
	| one two class |
	one := (Trait << #TSampleOne) slots: { #count }; install.
	one compile: 'name ^ #one'; compile: 'bump ^ count := (count ifNil: [ 0 ]) + 1'.
	one class compile: 'kind ^ #shared'.
	two := Trait named: #TSampleTwo.
	two compile: 'name ^ #two'; compile: 'printString ^ self explicitRequirement'.
	class := (Object << #Sample) traits: one + two; install.
	self should: [ class new name ] raise: Error.
	class setTraitComposition: one + (two @ { #otherName -> #name } - { #name }).
	self
		assert: {
			class new name.
			class new otherName.
			class new bump; bump.
			class kind.
			class new printString }
		equals: #(one two 2 shared 'a Sample')
]

{ #category : 'tests' }
ClassTest >> testTraitChangesReachUsers [
	| trait class |
	trait := Trait named: #TSampleOne.
	class := (Object << #Sample) traits: trait; install.
	class compile: 'name ^ #own'.
	trait compile: 'name ^ #trait'.
	self assert: class new name equals: #own.
	class removeSelector: #name.
	self assert: class new name equals: #trait.
	self assert: (class >> #name) origin equals: trait.
	trait removeSelector: #name.
	self deny: (class includesSelector: #name)
]

{ #category : 'tests' }
ClassTest >> testSlotsAndArgumentNames [
	self assert: ((Point slotNamed: #y) read: 3 @ 4) equals: 4.
	self assert: (Association allSlots collect: #name) asArray equals: #(key value).
	self assert: (Magnitude >> #between:and:) argumentNames equals: #(least most).
	self assert: [ :a :b | [ :c | ] ] argumentNames equals: #(a b)
]

{ #category : 'helpers' }
ClassTest >> annotated [
	"A sample."

	<rank: 1 of: 'many'>
	^ [ self printString ]
]
