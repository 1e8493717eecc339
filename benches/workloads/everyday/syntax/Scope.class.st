"
The variables of one call.
"
Class {
	#name : 'Scope',
	#superclass : 'Object',
	#instVars : [ 'variables', 'parent' ],
	#package : 'Everyday'
}

{ #category : 'initialization' }
Scope >> initialize [
	variables := Dictionary new
]

{ #category : 'initialization' }
Scope >> parent: aScope [
	parent := aScope
]

{ #category : 'accessing' }
Scope >> at: name [
	^ variables at: name ifAbsent: [ parent at: name ]
]

{ #category : 'accessing' }
Scope >> at: name put: value [
	^ variables at: name put: value
]
