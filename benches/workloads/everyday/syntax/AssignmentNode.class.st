"
Sets a variable of the innermost scope.
"
Class {
	#name : 'AssignmentNode',
	#superclass : 'Object',
	#instVars : [ 'name', 'term' ],
	#package : 'Everyday'
}

{ #category : 'initialization' }
AssignmentNode >> name: aName term: aTerm [
	name := aName.
	term := aTerm
]

{ #category : 'evaluating' }
AssignmentNode >> valueIn: scope [
	^ scope at: name put: (term valueIn: scope)
]
