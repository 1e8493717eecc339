"
The class of a class.
"
Class {
	#name : 'Metaclass',
	#superclass : 'ClassDescription',
	#package : 'Classes'
}

{ #category : 'accessing' }
Metaclass >> name [
	^ self instanceSide name asString , ' class'
]

{ #category : 'accessing' }
Metaclass >> instanceSide [
	^ self property: #soleInstance
]

{ #category : 'accessing' }
Metaclass >> soleInstance [
	^ self instanceSide
]

{ #category : 'accessing' }
Metaclass >> classSide [
	^ self
]

{ #category : 'accessing' }
Metaclass >> category [
	^ self instanceSide category
]

{ #category : 'accessing' }
Metaclass >> comment [
	^ self instanceSide comment
]

{ #category : 'accessing' }
Metaclass >> classVarNames [
	^ self instanceSide classVarNames
]

{ #category : 'accessing' }
Metaclass >> classPool [
	^ self instanceSide classPool
]

{ #category : 'accessing' }
Metaclass >> isObsolete [
	^ self instanceSide isObsolete
]

{ #category : 'accessing' }
Metaclass >> isAnonymous [
	^ self instanceSide isAnonymous
]

{ #category : 'variables' }
Metaclass >> instanceVariableNames: names [
	self instanceSide builder classSlots: names; install
]

{ #category : 'variables' }
Metaclass >> slots: names [
	self instanceVariableNames: names
]

{ #category : 'variables' }
Metaclass >> << aMetaclass [
	"The class side of a fluid definition."

	^ ClassBuilder new fillForClassSide: aMetaclass
]

{ #category : 'testing' }
Metaclass >> isMeta [
	^ true
]

{ #category : 'testing' }
Metaclass >> isTrait [
	^ self instanceSide isTrait
]
