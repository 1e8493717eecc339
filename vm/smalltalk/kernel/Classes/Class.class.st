"
A named class.
"
Class {
	#name : 'Class',
	#superclass : 'ClassDescription',
	#package : 'Classes'
}

{ #category : 'accessing' }
Class >> name [
	^ self property: #name
]

{ #category : 'accessing' }
Class >> instanceSide [
	^ self
]

{ #category : 'accessing' }
Class >> classSide [
	^ self class
]

{ #category : 'accessing' }
Class >> category [
	^ (self property: #category) asSymbol
]

{ #category : 'accessing' }
Class >> category: aString [
	self builder package: aString; install
]

{ #category : 'accessing' }
Class >> comment [
	^ self property: #comment
]

{ #category : 'accessing' }
Class >> comment: aString [
	self builder comment: aString; install
]

{ #category : 'accessing' }
Class >> hasComment [
	^ self comment notEmpty
]

{ #category : 'accessing' }
Class >> binding [
	^ Smalltalk bindingOf: self name
]

{ #category : 'variables' }
Class >> instanceVariableNames: names [
	self builder slots: names; install
]

{ #category : 'variables' }
Class >> classVariables [
	^ (self property: #classVariables) sort: [ :a :b | a key <= b key ]
]

{ #category : 'variables' }
Class >> classVarNames [
	^ self classVariables collect: [ :each | each key ]
]

{ #category : 'variables' }
Class >> classVariableNames [
	^ self classVarNames
]

{ #category : 'variables' }
Class >> allClassVarNames [
	^ (self withAllSuperclasses flatCollect: [ :each | each classVarNames ]) asArray
]

{ #category : 'variables' }
Class >> classPool [
	"A snapshot: change a variable with classVarNamed:put:."

	^ (self classVariables collect: [ :each | each key -> each value ]) asDictionary
]

{ #category : 'variables' }
Class >> classVariableNamed: aString [
	^ self classVariables
		detect: [ :each | each key = aString ]
		ifNone: [ NotFound signalFor: aString in: self ]
]

{ #category : 'variables' }
Class >> classVarNamed: aString [
	^ (self classVariableNamed: aString) value
]

{ #category : 'variables' }
Class >> classVarNamed: aString put: anObject [
	(self classVariableNamed: aString) value: anObject
]

{ #category : 'variables' }
Class >> addClassVarNamed: aString [
	self builder sharedVariables: (self classVarNames copyWith: aString); install
]

{ #category : 'variables' }
Class >> removeClassVarNamed: aString [
	self builder sharedVariables: (self classVarNames copyWithout: aString); install
]

{ #category : 'variables' }
Class >> sharedPoolNames [
	^ (self property: #poolNames) copy
]

{ #category : 'variables' }
Class >> sharedPools [
	^ self sharedPoolNames collect: [ :each | Smalltalk at: each ]
]

{ #category : 'variables' }
Class >> hasClassVarNamed: aString [
	^ self classVarNames includes: aString
]

{ #category : 'variables' }
Class >> readClassVariableNamed: aString [
	^ self classVarNamed: aString
]

{ #category : 'variables' }
Class >> writeClassVariableNamed: aString value: anObject [
	self classVarNamed: aString put: anObject
]

{ #category : 'variables' }
Class >> bindingOf: aString [
	self withAllSuperclassesDo: [ :each |
		(each hasClassVarNamed: aString) ifTrue: [ ^ each classVariableNamed: aString ] ].
	^ Smalltalk bindingOf: aString asSymbol
]

{ #category : 'subclass creation' }
Class >> << aSymbol [
	^ ClassBuilder new superclass: self; name: aSymbol
]

{ #category : 'subclass creation' }
Class >> subclass: aSymbol [
	^ (self << aSymbol) install
]

{ #category : 'subclass creation' }
Class >> subclass: aSymbol instanceVariableNames: names [
	^ (self << aSymbol) slots: names; install
]

{ #category : 'subclass creation' }
Class >> subclass: aSymbol instanceVariableNames: names classVariableNames: shared [
	^ self subclass: aSymbol instanceVariableNames: names classVariableNames: shared package: ''
]

{ #category : 'subclass creation' }
Class >> subclass: aSymbol instanceVariableNames: names classVariableNames: shared package: package [
	^ (self << aSymbol) slots: names shared: shared pools: '' package: package
]

{ #category : 'subclass creation' }
Class >> subclass: aSymbol instanceVariableNames: names classVariableNames: shared category: package [
	^ (self << aSymbol) slots: names shared: shared pools: '' package: package
]

{ #category : 'subclass creation' }
Class >> subclass: aSymbol instanceVariableNames: names classVariableNames: shared poolDictionaries: pools package: package [
	^ (self << aSymbol) slots: names shared: shared pools: pools package: package
]

{ #category : 'subclass creation' }
Class >> subclass: aSymbol instanceVariableNames: names classVariableNames: shared poolDictionaries: pools category: package [
	^ (self << aSymbol) slots: names shared: shared pools: pools package: package
]

{ #category : 'subclass creation' }
Class >> subclass: aSymbol uses: traits instanceVariableNames: names classVariableNames: shared package: package [
	^ (self << aSymbol) traits: traits; slots: names shared: shared pools: '' package: package
]

{ #category : 'subclass creation' }
Class >> subclass: aSymbol uses: traits instanceVariableNames: names classVariableNames: shared poolDictionaries: pools package: package [
	^ (self << aSymbol) traits: traits; slots: names shared: shared pools: pools package: package
]

{ #category : 'subclass creation' }
Class >> subclass: aSymbol uses: traits instanceVariableNames: names classVariableNames: shared poolDictionaries: pools category: package [
	^ (self << aSymbol) traits: traits; slots: names shared: shared pools: pools package: package
]

{ #category : 'subclass creation' }
Class >> variableSubclass: aSymbol instanceVariableNames: names classVariableNames: shared package: package [
	^ (self << aSymbol)
		layout: VariableLayout;
		slots: names shared: shared pools: '' package: package
]

{ #category : 'subclass creation' }
Class >> variableSubclass: aSymbol instanceVariableNames: names classVariableNames: shared poolDictionaries: pools category: package [
	^ (self << aSymbol)
		layout: VariableLayout;
		slots: names shared: shared pools: pools package: package
]

{ #category : 'subclass creation' }
Class >> variableByteSubclass: aSymbol instanceVariableNames: names classVariableNames: shared package: package [
	^ (self << aSymbol)
		layout: ByteLayout;
		slots: names shared: shared pools: '' package: package
]

{ #category : 'subclass creation' }
Class >> variableByteSubclass: aSymbol instanceVariableNames: names classVariableNames: shared poolDictionaries: pools category: package [
	^ (self << aSymbol)
		layout: ByteLayout;
		slots: names shared: shared pools: pools package: package
]

{ #category : 'subclass creation' }
Class >> variableWordSubclass: aSymbol instanceVariableNames: names classVariableNames: shared package: package [
	^ (self << aSymbol)
		layout: WordLayout;
		slots: names shared: shared pools: '' package: package
]

{ #category : 'subclass creation' }
Class >> variableWordSubclass: aSymbol instanceVariableNames: names classVariableNames: shared poolDictionaries: pools category: package [
	^ (self << aSymbol)
		layout: WordLayout;
		slots: names shared: shared pools: pools package: package
]

{ #category : 'subclass creation' }
Class >> weakSubclass: aSymbol instanceVariableNames: names classVariableNames: shared package: package [
	^ (self << aSymbol)
		layout: WeakLayout;
		slots: names shared: shared pools: '' package: package
]

{ #category : 'subclass creation' }
Class >> weakSubclass: aSymbol instanceVariableNames: names classVariableNames: shared poolDictionaries: pools category: package [
	^ (self << aSymbol)
		layout: WeakLayout;
		slots: names shared: shared pools: pools package: package
]

{ #category : 'subclass creation' }
Class >> newSubclass [
	"A subclass that no global names."

	^ (self << (self name asString , 'Subclass')) build
]

{ #category : 'subclass creation' }
Class >> newAnonymousSubclass [
	^ self newSubclass
]

{ #category : 'subclass creation' }
Class >> superclass: aClass [
	self builder superclass: aClass; install
]

{ #category : 'removing' }
Class >> removeFromSystem [
	"My instances go on working, but nothing finds me by name any more."

	self subclasses do: [ :each | each removeFromSystem ].
	self isObsolete ifFalse: [ Smalltalk removeKey: self name ]
]

{ #category : 'testing' }
Class >> isClass [
	^ true
]

{ #category : 'testing' }
Class >> isObsolete [
	^ (self property: #installed) not
]

{ #category : 'testing' }
Class >> isAnonymous [
	^ self isObsolete
]

{ #category : 'private' }
Class >> builder [
	^ ClassBuilder new fillFor: self
]
