"
What classes and metaclasses share. Their structure lies in the VM. Together with Class or
Metaclass, I may have at most four instance variables.
"
Class {
	#name : 'Behavior',
	#superclass : 'Object',
	#package : 'Classes'
}

{ #category : 'instance creation' }
Behavior >> basicNew [
	<primitive: 70>
	self isVariable ifTrue: [ ^ self basicNew: 0 ].
	^ self primitiveFailed
]

{ #category : 'instance creation' }
Behavior >> basicNew: size [
	<primitive: 71>
	^ self primitiveFailed
]

{ #category : 'instance creation' }
Behavior >> new [
	^ self basicNew initialize
]

{ #category : 'instance creation' }
Behavior >> new: size [
	^ (self basicNew: size) initialize
]

{ #category : 'accessing' }
Behavior >> superclass [
	<primitive: 701>
]

{ #category : 'accessing' }
Behavior >> property: aSymbol [
	<primitive: 700>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Behavior >> instSpec [
	^ self property: #instSpec
]

{ #category : 'accessing' }
Behavior >> instSize [
	^ self property: #instSize
]

{ #category : 'accessing' }
Behavior >> format [
	"The layout of my instances, as Pharo encodes it."
	^ (self instSpec bitShift: 16) + self instSize
]

{ #category : 'accessing' }
Behavior >> lookupSelector: aSymbol [
	<primitive: 724>
	^ nil
]

{ #category : 'testing' }
Behavior >> isVariable [
	^ self instSpec >= 2
]

{ #category : 'testing' }
Behavior >> includesBehavior: aClass [
	<primitive: 702>
]

{ #category : 'printing' }
Behavior >> printString [
	^ self name
]
