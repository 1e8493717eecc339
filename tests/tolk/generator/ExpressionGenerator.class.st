"
Makes random expressions of a given shape, most of which assign to something.
"
Class {
	#name : 'ExpressionGenerator',
	#superclass : 'Object',
	#instVars : [ 'random', 'paths', 'functions' ],
	#package : 'TolkGenerator'
}

{ #category : 'choosing' }
ExpressionGenerator >> choose: aCollection [
	^ aCollection at: (random nextInt: aCollection size)
]

{ #category : 'choosing' }
ExpressionGenerator >> chance: fraction [
	^ random next < fraction
]

{ #category : 'choosing' }
ExpressionGenerator >> shapeOfDepth: depth inTuple: isInTuple [
	| kind |
	(depth = 0 or: [ self chance: 0.3 ]) ifTrue: [ ^ Shape int ].
	kind := self choose: (isInTuple ifTrue: [ #(tuple tuple untyped) ] ifFalse: [ #(tensor tensor tuple untyped) ]).
	^ Shape kind: kind items: ((0 to: (random nextInt: 2)) collect: [ :i |
		self shapeOfDepth: depth - 1 inTuple: kind ~= #tensor ])
]

{ #category : 'choosing' }
ExpressionGenerator >> anyShape [
	"Mostly one that some variable has, so that values flow between variables."

	^ (paths notEmpty and: [ self chance: 0.7 ])
		ifTrue: [ (self choose: paths) shape ]
		ifFalse: [ self shapeOfDepth: 3 inTuple: false ]
]

{ #category : 'choosing' }
ExpressionGenerator >> pathOf: aShape [
	| fitting |
	fitting := paths select: [ :each | each shape = aShape ].
	^ fitting isEmpty ifFalse: [ self choose: fitting ]
]

{ #category : 'choosing' }
ExpressionGenerator >> targetsOf: shapes [
	"Paths that one expression may write, or nil."

	^ shapes inject: #() into: [ :chosen :shape |
		| free near |
		free := paths select: [ :each |
			each shape = shape and: [ chosen noneSatisfy: [ :other | other conflictsWith: each ] ] ].
		free isEmpty ifTrue: [ ^ nil ].
		near := free select: [ :each | chosen anySatisfy: [ :other | other name = each name ] ].
		chosen copyWith: (self choose: ((near notEmpty and: [ self chance: 0.6 ]) ifTrue: [ near ] ifFalse: [ free ])) ]
]

{ #category : 'expressions' }
ExpressionGenerator >> expression: aShape depth: depth [
	"Each form answers nil if it cannot have this shape."

	| forms |
	forms := depth <= 0
		ifTrue: [ #(read:depth: read:depth: literal:depth:) ]
		ifFalse: [ #(read:depth: literal:depth: assignment:depth: assignment:depth: compound:depth:
			compound:depth: parallel:depth: arithmetic:depth: conditional:depth: call:depth: call:depth:) ].
	[ (self perform: (self choose: forms) with: aShape with: depth - 1) ifNotNil: [ :found | ^ found ] ] repeat
]

{ #category : 'expressions' }
ExpressionGenerator >> read: aShape depth: depth [
	^ (self pathOf: aShape) ifNotNil: [ :path |
		Phrase text: path text does: [ :locals | path readIn: locals ] ]
]

{ #category : 'expressions' }
ExpressionGenerator >> literal: aShape depth: depth [
	| number items text |
	aShape kind = #int ifTrue: [
		number := (random nextInt: 100) << ((self chance: 0.05) ifTrue: [ random nextInt: 120 ] ifFalse: [ 0 ]).
		^ Phrase text: number printString does: [ :locals | number ] ].
	items := aShape items collect: [ :each | self expression: each depth: depth ].
	text := aShape enclose: (items collect: #text).
	^ Phrase
		text: (aShape kind = #untyped ifTrue: [ 'untyped(' , text , ')' ] ifFalse: [ text ])
		does: [ :locals | items collect: [ :each | each runIn: locals ] ]
]

{ #category : 'expressions' }
ExpressionGenerator >> assignment: aShape depth: depth [
	| path value |
	path := (self pathOf: aShape) ifNil: [ ^ nil ].
	value := aShape kind = #tensor
		ifTrue: [ self without: { path } do: [ self expression: aShape depth: depth ] ]
		ifFalse: [ self expression: aShape depth: depth ].
	^ Phrase
		text: '(' , path text , ' = ' , value text , ')'
		does: [ :locals | path write: (value runIn: locals) in: locals ]
]

{ #category : 'expressions' }
ExpressionGenerator >> parallel: aShape depth: depth [
	| targets |
	aShape kind = #tensor ifFalse: [ ^ nil ].
	targets := (self targetsOf: aShape items) ifNil: [ ^ nil ].
	^ self assign: (self without: targets do: [ self expression: aShape depth: depth ]) to: targets as: aShape
]

{ #category : 'expressions' }
ExpressionGenerator >> assign: value to: targets as: aShape [
	^ Phrase
		text: '(' , (aShape enclose: (targets collect: #text)) , ' = ' , value text , ')'
		does: [ :locals |
			(value runIn: locals) with: targets collect: [ :each :path | path write: each in: locals ] ]
]

{ #category : 'expressions' }
ExpressionGenerator >> compound: aShape depth: depth [
	| path operator value |
	aShape kind = #int ifFalse: [ ^ nil ].
	path := (self pathOf: aShape) ifNil: [ ^ nil ].
	operator := self choose: { '+' -> #+. '-' -> #-. '^' -> #bitXor:. '|' -> #bitOr: }.
	value := self expression: aShape depth: depth.
	^ Phrase text: '(' , path text , ' ' , operator key , '= ' , value text , ')' does: [ :locals |
		path write: ((path readIn: locals) perform: operator value with: (value runIn: locals)) in: locals ]
]

{ #category : 'expressions' }
ExpressionGenerator >> arithmetic: aShape depth: depth [
	"No divisor is a known odd number, since the reference compiler takes those for 1 when it folds."

	| form left right |
	aShape kind = #int ifFalse: [ ^ nil ].
	form := self choose: {
		'({1} + {2})' -> [ :a :b | a + b ].
		'({1} - {2})' -> [ :a :b | a - b ].
		'({1} * ({2} % 98) % 1010)' -> [ :a :b | a * (b \\ 98) \\ 1010 ].
		'({1} / odd({2}))' -> [ :a :b | a // (b bitOr: 1) ].
		'({1} ^/ odd({2}))' -> [ :a :b | (a / (b bitOr: 1)) ceiling ].
		'({1} ~/ odd({2}))' -> [ :a :b | (a / (b bitOr: 1) + (1 / 2)) floor ].
		'(({1} < {2}) as int)' -> [ :a :b | (a < b) asBit negated ] }.
	left := self expression: aShape depth: depth.
	right := self expression: aShape depth: depth.
	^ Phrase
		text: (form key format: { left text. right text })
		does: [ :locals | form value value: (left runIn: locals) value: (right runIn: locals) ]
]

{ #category : 'expressions' }
ExpressionGenerator >> conditional: aShape depth: depth [
	"The branches only read, since the reference compiler cannot capture an operand from there."

	| test yes no |
	test := self conditionOfDepth: depth.
	yes := self expression: aShape depth: 0.
	no := self expression: aShape depth: 0.
	^ Phrase
		text: '(' , test text , ' ? ' , yes text , ' : ' , no text , ')'
		does: [ :locals | ((test runIn: locals) ifTrue: [ yes ] ifFalse: [ no ]) runIn: locals ]
]

{ #category : 'expressions' }
ExpressionGenerator >> conditionOfDepth: depth [
	| number |
	number := self expression: Shape int depth: depth.
	^ Phrase text: number text , ' % 4 > 0' does: [ :locals | (number runIn: locals) \\ 4 > 0 ]
]

{ #category : 'expressions' }
ExpressionGenerator >> call: aShape depth: depth [
	| fitting function targets arguments |
	fitting := functions select: [ :each | each result = aShape ].
	fitting isEmpty ifTrue: [ ^ nil ].
	function := self choose: fitting.
	targets := (self targetsOf: function mutatedShapes) ifNil: [ ^ nil ].
	arguments := function plainShapes collect: [ :each | self expression: each depth: depth ].
	^ function callMutating: targets with: arguments
]

{ #category : 'private' }
ExpressionGenerator >> without: targets do: aBlock [
	"In the reference compiler, the value of `(a, b) = (b, a)` is read after the assignment."

	| all |
	all := paths.
	paths := paths reject: [ :each | targets anySatisfy: [ :target | target name = each name ] ].
	^ aBlock ensure: [ paths := all ]
]
