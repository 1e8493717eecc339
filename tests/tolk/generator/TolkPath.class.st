"
A variable, or a part of one.
"
Class {
	#name : 'TolkPath',
	#superclass : 'Object',
	#instVars : [ 'name', 'store', 'steps', 'text', 'shape' ],
	#package : 'TolkGenerator'
}

{ #category : 'instance creation' }
TolkPath class >> variable: aString shape: aShape store: aDictionary [
	"The dictionary holds the globals, or is nil for a local."

	^ self new setName: aString store: aDictionary steps: #() text: aString shape: aShape
]

{ #category : 'accessing' }
TolkPath >> name [
	^ name
]

{ #category : 'accessing' }
TolkPath >> shape [
	^ shape
]

{ #category : 'accessing' }
TolkPath >> text [
	^ text
]

{ #category : 'accessing' }
TolkPath >> steps [
	^ steps
]

{ #category : 'accessing' }
TolkPath >> withAllParts [
	^ { self } , ((1 to: shape items size) flatCollect: [ :i | (self part: i) withAllParts ] as: Array)
]

{ #category : 'testing' }
TolkPath >> hasCast [
	^ text includes: $(
]

{ #category : 'testing' }
TolkPath >> conflictsWith: other [
	"Of two paths through casts, the reference compiler loses the write to one."

	^ name = other name and: [
		self hasCast | other hasCast | (steps , #(0) beginsWith: other steps) | steps isEmpty
			| (other steps , #(0) beginsWith: steps) | other steps isEmpty ]
]

{ #category : 'evaluating' }
TolkPath >> readIn: locals [
	^ steps inject: ((store ifNil: [ locals ]) at: name) into: [ :value :step | value at: step ]
]

{ #category : 'evaluating' }
TolkPath >> write: value in: locals [
	| variables |
	variables := store ifNil: [ locals ].
	variables at: name put: (self replace: steps in: (variables at: name ifAbsent: [ nil ]) by: value).
	^ value
]

{ #category : 'private' }
TolkPath >> part: index [
	| part partText |
	part := shape items at: index.
	partText := text , '.' , (index - 1) printString.
	shape kind = #untyped ifTrue: [ partText := '(' , partText , ' as ' , part printString , ')' ].
	^ TolkPath new setName: name store: store steps: (steps copyWith: index) text: partText shape: part
]

{ #category : 'private' }
TolkPath >> replace: path in: whole by: value [
	path isEmpty ifTrue: [ ^ value ].
	^ whole copy
		at: path first put: (self replace: path allButFirst in: (whole at: path first) by: value);
		yourself
]

{ #category : 'private' }
TolkPath >> setName: aString store: aDictionary steps: indexes text: pathText shape: aShape [
	name := aString.
	store := aDictionary.
	steps := indexes.
	text := pathText.
	shape := aShape
]
