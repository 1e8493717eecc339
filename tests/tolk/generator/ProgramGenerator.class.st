"
Makes a random Tolk program that is heavy in nested assignments. Its last line says what it must
print, according to a model that copies every value.
"
Class {
	#name : 'ProgramGenerator',
	#superclass : 'ExpressionGenerator',
	#instVars : [ 'globals', 'nameCount' ],
	#package : 'TolkGenerator'
}

{ #category : 'generating' }
ProgramGenerator class >> programFor: seed [
	^ (self new setSeed: seed) program
]

{ #category : 'generating' }
ProgramGenerator >> program [
	| variables main |
	variables := (1 to: 3) collect: [ :i | self newVariable: 'g' , i printString store: globals ].
	1 to: 4 do: [ :i | functions add: (self functionNamed: 'f' , i printString) ].
	main := self mainWith: variables.
	^ String lf join:
		{ '@pure fun untyped<T>(items: T): tuple asm "NOP";'. 'fun odd(n: int): int { return n | 1; }' }
		, (variables collect: [ :each | 'global ' , each name , ': ' , each shape printString , ';' ])
		, (functions asArray collect: #text)
		, { main text. '// main => ' , (main runIn: Dictionary new). '' }
]

{ #category : 'functions' }
ProgramGenerator >> functionNamed: name [
	^ self inScope: [
		| mutated plain result |
		mutated := (#('self' 'other') first: (random nextInt: 3) - 1) collect: [ :each | self newVariable: each store: nil ].
		plain := (1 to: (random nextInt: 3) - 1) collect: [ :i | self newVariable: 'p' , i printString store: nil ].
		result := self anyShape.
		TolkFunction name: name mutated: mutated plain: plain result: result body: (self block:
			(self statements: 2 depth: 1) , { self return: (self expression: result depth: 1) }) ]
]

{ #category : 'functions' }
ProgramGenerator >> mainWith: variables [
	"It answers every variable, since the reference compiler drops what is not used."

	| start all shape body |
	start := variables collect: [ :each |
		| value |
		value := self without: variables do: [ self expression: each shape depth: 0 ].
		Phrase text: each name , ' = ' , value text , ';' does: [ :locals | each write: (value runIn: locals) in: locals ] ].
	start := start , ((1 to: 3) collect: [ :i | self declarationOfDepth: 0 ]) , (self statements: 8 depth: 2).
	all := paths select: [ :each | each steps isEmpty ].
	shape := Shape kind: #tensor items: (all collect: #shape).
	body := self block: start , { self return: (Phrase
		text: (shape enclose: (all collect: #text))
		does: [ :locals | all collect: [ :each | each readIn: locals ] ]) }.
	^ Phrase text: 'fun main() ' , body text does: [ :locals | shape format: (body runIn: locals) ]
]

{ #category : 'functions' }
ProgramGenerator >> return: value [
	^ Phrase text: 'return ' , value text , ';' does: [ :locals | value runIn: locals ]
]

{ #category : 'statements' }
ProgramGenerator >> statements: count depth: depth [
	| forms |
	forms := #(declarationOfDepth: effectOfDepth: effectOfDepth: scatterOfDepth: scatterOfDepth: pushOfDepth:)
		, (depth > 0 ifTrue: [ #(ifOfDepth: repeatOfDepth: tryOfDepth:) ] ifFalse: [ #() ]).
	^ (1 to: count) collect: [ :i |
		(self perform: (self choose: forms) with: depth - 1) ifNil: [ self effectOfDepth: depth - 1 ] ]
]

{ #category : 'statements' }
ProgramGenerator >> block: statements [
	^ Phrase
		text: '{' , String lf , (String lf join: (statements collect: #text)) , String lf , '}'
		does: [ :locals | statements inject: nil into: [ :last :each | each runIn: locals ] ]
]

{ #category : 'statements' }
ProgramGenerator >> blockOfDepth: depth [
	^ self inScope: [ self block: (self statements: 2 depth: depth) ]
]

{ #category : 'statements' }
ProgramGenerator >> statementFrom: anExpression [
	^ Phrase text: anExpression text , ';' does: [ :locals | anExpression runIn: locals ]
]

{ #category : 'statements' }
ProgramGenerator >> declarationOfDepth: depth [
	| shape value variable |
	shape := self anyShape.
	value := self expression: shape depth: 2.
	variable := self declare: (TolkPath variable: self newName shape: shape store: nil).
	^ Phrase
		text: 'var ' , variable name , ' = ' , value text , ';'
		does: [ :locals | variable write: (value runIn: locals) in: locals ]
]

{ #category : 'statements' }
ProgramGenerator >> effectOfDepth: depth [
	| shape |
	shape := (self choose: paths) shape.
	^ self statementFrom: ((self call: shape depth: 2) ifNil: [ self assignment: shape depth: 2 ])
]

{ #category : 'statements' }
ProgramGenerator >> scatterOfDepth: depth [
	"Several targets at once, which may also be read on the right."

	| shapes shape targets |
	shapes := (0 to: (random nextInt: 3)) collect: [ :i | (self choose: paths) shape ].
	shape := Shape
		kind: (((shapes anySatisfy: [ :each | each kind = #tensor ]) or: [ self chance: 0.7 ]) ifTrue: [ #tensor ] ifFalse: [ #tuple ])
		items: shapes.
	targets := (self targetsOf: shapes) ifNil: [ ^ nil ].
	^ self statementFrom: (self assign: (self expression: shape depth: 2) to: targets as: shape)
]

{ #category : 'statements' }
ProgramGenerator >> pushOfDepth: depth [
	| lists list value |
	lists := paths select: [ :each | each shape kind = #untyped ].
	lists isEmpty ifTrue: [ ^ nil ].
	list := self choose: lists.
	value := self expression: Shape int depth: 2.
	^ Phrase
		text: ('if ({1}.tupleSize() < 9) \{ {1}.tuplePush({2}); \}' format: { list text. value text })
		does: [ :locals |
			(list readIn: locals) size < 9 ifTrue: [
				list write: ((list readIn: locals) copyWith: (value runIn: locals)) in: locals ] ]
]

{ #category : 'statements' }
ProgramGenerator >> ifOfDepth: depth [
	| test yes no |
	test := self conditionOfDepth: 2.
	yes := self blockOfDepth: depth.
	no := self blockOfDepth: depth.
	^ Phrase
		text: 'if (' , test text , ') ' , yes text , ' else ' , no text
		does: [ :locals | ((test runIn: locals) ifTrue: [ yes ] ifFalse: [ no ]) runIn: locals ]
]

{ #category : 'statements' }
ProgramGenerator >> repeatOfDepth: depth [
	| body |
	body := self blockOfDepth: depth.
	^ Phrase text: 'repeat (3) ' , body text does: [ :locals | 3 timesRepeat: [ body runIn: locals ] ]
]

{ #category : 'statements' }
ProgramGenerator >> tryOfDepth: depth [
	| body handler |
	body := self inScope: [ self block: (self statements: 2 depth: depth) , { self assertion } ].
	handler := self blockOfDepth: depth.
	^ Phrase text: 'try ' , body text , ' catch ' , handler text does: [ :locals |
		| saved |
		saved := { locals -> locals copy. globals -> globals copy }.
		[ body runIn: locals ] on: AssertionFailure do: [
			saved do: [ :each | each key addAll: each value ].
			handler runIn: locals ] ]
]

{ #category : 'statements' }
ProgramGenerator >> assertion [
	| test |
	test := self conditionOfDepth: 1.
	^ Phrase text: 'assert (' , test text , ') throw 100;' does: [ :locals | self assert: (test runIn: locals) ]
]

{ #category : 'variables' }
ProgramGenerator >> newName [
	^ 'v' , (nameCount := nameCount + 1) printString
]

{ #category : 'variables' }
ProgramGenerator >> newVariable: name store: aDictionary [
	^ self declare: (TolkPath variable: name shape: self anyShape store: aDictionary)
]

{ #category : 'variables' }
ProgramGenerator >> declare: aPath [
	paths := paths , aPath withAllParts.
	^ aPath
]

{ #category : 'variables' }
ProgramGenerator >> inScope: aBlock [
	^ self without: #() do: aBlock
]

{ #category : 'private' }
ProgramGenerator >> setSeed: anInteger [
	random := Random seed: anInteger.
	random next: 3.
	paths := #().
	functions := OrderedCollection new.
	globals := Dictionary new.
	nameCount := 0
]
