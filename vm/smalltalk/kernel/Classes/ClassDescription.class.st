"
What it takes to change the instance variables of a class or a metaclass. Live instances are
migrated.
"
Class {
	#name : 'ClassDescription',
	#superclass : 'Behavior',
	#package : 'Classes'
}

{ #category : 'variables' }
ClassDescription >> addInstVarNamed: aString [
	self instanceVariableNames: (self instVarNames copyWith: aString)
]

{ #category : 'variables' }
ClassDescription >> removeInstVarNamed: aString [
	self indexOfInstVar: aString.
	self instanceVariableNames: (self instVarNames copyWithout: aString)
]

{ #category : 'variables' }
ClassDescription >> instanceVariableNames [
	^ self instVarNames
]

{ #category : 'variables' }
ClassDescription >> instanceVariableNames: names [
	self subclassResponsibility
]

{ #category : 'variables' }
ClassDescription >> slotNames [
	^ self instVarNames
]

{ #category : 'variables' }
ClassDescription >> instanceVariablesString [
	^ ' ' join: self instVarNames
]

{ #category : 'accessing' }
ClassDescription >> theNonMetaClass [
	^ self instanceSide
]

{ #category : 'accessing' }
ClassDescription >> theMetaClass [
	^ self classSide
]

{ #category : 'accessing' }
ClassDescription >> environment [
	^ Smalltalk globals
]

{ #category : 'accessing' }
ClassDescription >> package [
	^ Package named: self instanceSide category
]

{ #category : 'accessing' }
ClassDescription >> packageName [
	^ self package name
]
