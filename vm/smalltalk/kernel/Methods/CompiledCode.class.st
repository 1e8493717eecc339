"
Bytecode: a method or a block.
"
Class {
	#name : 'CompiledCode',
	#superclass : 'Object',
	#type : 'compiledMethod',
	#package : 'Methods'
}

{ #category : 'accessing' }
CompiledCode >> property: aSymbol [
	<primitive: 726>
	^ self primitiveFailed
]

{ #category : 'accessing' }
CompiledCode >> placeOf: instructionIndex [
	"The line, the column, and the text of that line."
	<primitive: 727>
	^ self primitiveFailed
]

{ #category : 'accessing' }
CompiledCode >> selector [
	^ self property: #selector
]

{ #category : 'accessing' }
CompiledCode >> methodClass [
	^ self property: #methodClass
]

{ #category : 'accessing' }
CompiledCode >> numArgs [
	^ self property: #numArgs
]

{ #category : 'accessing' }
CompiledCode >> primitive [
	^ self property: #primitive
]

{ #category : 'accessing' }
CompiledCode >> sourceCode [
	^ self property: #source
]

{ #category : 'accessing' }
CompiledCode >> fileName [
	^ self property: #file
]

{ #category : 'accessing' }
CompiledCode >> symbolic [
	"A listing of the bytecode."

	^ self property: #listing
]

{ #category : 'accessing' }
CompiledCode >> literals [
	^ (self property: #literals) flatCollect: [ :each |
		(each isKindOf: CompiledCode) ifTrue: [ each literals ] ifFalse: [ { each } ] ]
]

{ #category : 'accessing' }
CompiledCode >> messages [
	^ (self property: #literals) inject: (self property: #messages) asSet into: [ :all :each |
		(each isKindOf: CompiledCode) ifTrue: [ all addAll: each messages ].
		all ]
]

{ #category : 'accessing' }
CompiledCode >> allLiterals [
	^ self literals
]

{ #category : 'accessing' }
CompiledCode >> refersToLiteral: anObject [
	^ (self sendsSelector: anObject) or: [ self literals includes: anObject ]
]

{ #category : 'testing' }
CompiledCode >> isCompiledBlock [
	^ false
]

{ #category : 'testing' }
CompiledCode >> isKernelCode [
	^ self property: #isKernel
]

{ #category : 'testing' }
CompiledCode >> sendsSelector: aSymbol [
	^ self messages includes: aSymbol
]

{ #category : 'printing' }
CompiledCode >> printOn: aStream [
	aStream nextPutAll: self name
]
