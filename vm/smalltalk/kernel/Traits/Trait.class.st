"
A trait is kept as a subclass of mine. Its methods and variables are copied into the classes that
use it.
"
Class {
	#name : 'Trait',
	#superclass : 'Object',
	#package : 'Traits'
}

{ #category : 'definition' }
Trait class >> << aSymbol [
	^ ClassBuilder new superclass: Trait; name: aSymbol
]

{ #category : 'definition' }
Trait class >> named: aSymbol [
	^ (self << aSymbol) install
]

{ #category : 'definition' }
Trait class >> named: aSymbol uses: traits package: aString [
	^ (self << aSymbol)
		traits: traits;
		package: aString;
		install
]

{ #category : 'definition' }
Trait class >> named: aSymbol uses: traits category: aString [
	^ self named: aSymbol uses: traits package: aString
]

{ #category : 'definition' }
Trait class >> named: aSymbol uses: traits slots: names package: aString [
	^ (self << aSymbol)
		traits: traits;
		slots: names;
		package: aString;
		install
]

{ #category : 'definition' }
Trait class >> named: aSymbol uses: traits instanceVariableNames: names package: aString [
	^ self named: aSymbol uses: traits slots: names package: aString
]

{ #category : 'accessing' }
Trait class >> classTrait [
	^ self class
]

{ #category : 'testing' }
Trait class >> isTrait [
	^ true
]

{ #category : 'testing' }
Trait class >> isClass [
	^ false
]

{ #category : 'private' }
Trait class >> updateAllUsers [
	"The loader sends this, because it installs methods without telling their classes."

	Smalltalk loadedClasses do: [ :each |
		each isTrait ifFalse: [
			each updateTraitMethods.
			each class updateTraitMethods ] ]
]
