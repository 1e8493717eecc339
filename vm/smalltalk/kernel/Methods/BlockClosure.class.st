"
A block together with the variables that it has captured.
"
Class {
	#name : 'BlockClosure',
	#superclass : 'Object',
	#package : 'Methods'
}

{ #category : 'evaluating' }
BlockClosure >> value [
	<primitive: 201>
	^ self errorArgumentCount: 0
]

{ #category : 'evaluating' }
BlockClosure >> value: first [
	<primitive: 201>
	^ self errorArgumentCount: 1
]

{ #category : 'evaluating' }
BlockClosure >> value: first value: second [
	<primitive: 201>
	^ self errorArgumentCount: 2
]

{ #category : 'evaluating' }
BlockClosure >> value: first value: second value: third [
	<primitive: 201>
	^ self errorArgumentCount: 3
]

{ #category : 'evaluating' }
BlockClosure >> value: first value: second value: third value: fourth [
	<primitive: 201>
	^ self errorArgumentCount: 4
]

{ #category : 'evaluating' }
BlockClosure >> valueWithArguments: anArray [
	<primitive: 206>
	anArray class == Array ifFalse: [ ^ self valueWithArguments: (Array withAll: anArray) ].
	^ self errorArgumentCount: anArray size
]

{ #category : 'evaluating' }
BlockClosure >> opaqueValue [
	"Like value, but the JIT must really make the call, and the block must really make its result."
	<primitive: 661>
	^ self errorArgumentCount: 0
]

{ #category : 'evaluating' }
BlockClosure >> cull: first [
	^ self numArgs = 0 ifTrue: [ self value ] ifFalse: [ self value: first ]
]

{ #category : 'evaluating' }
BlockClosure >> cull: first cull: second [
	^ self numArgs < 2 ifTrue: [ self cull: first ] ifFalse: [ self value: first value: second ]
]

{ #category : 'evaluating' }
BlockClosure >> cull: first cull: second cull: third [
	^ self numArgs < 3
		ifTrue: [ self cull: first cull: second ]
		ifFalse: [ self value: first value: second value: third ]
]

{ #category : 'evaluating' }
BlockClosure >> cull: first cull: second cull: third cull: fourth [
	^ self valueWithPossibleArgs: { first. second. third. fourth }
]

{ #category : 'evaluating' }
BlockClosure >> value: first value: second value: third value: fourth value: fifth [
	<primitive: 201>
	^ self errorArgumentCount: 5
]

{ #category : 'evaluating' }
BlockClosure >> valueWithPossibleArgs: anArray [
	^ self
		valueWithArguments: ((1 to: self numArgs) collect: [ :i |
			anArray at: i ifAbsent: [ nil ] ])
]

{ #category : 'evaluating' }
BlockClosure >> valueWithEnoughArguments: anArray [
	^ self valueWithArguments: (anArray first: self numArgs)
]

{ #category : 'evaluating' }
BlockClosure >> valueWithExit [
	^ self value: [ ^ nil ]
]

{ #category : 'evaluating' }
BlockClosure >> valueWithPossibleArgument: anObject [
	^ self valueWithPossibleArgs: { anObject }
]

{ #category : 'evaluating' }
BlockClosure >> memoized [
	"A block of one argument that evaluates me once for each."

	| results |
	results := Dictionary new.
	^ [ :argument | results at: argument ifAbsentPut: [ self value: argument ] ]
]

{ #category : 'accessing' }
BlockClosure >> numArgs [
	<primitive: 662>
]

{ #category : 'accessing' }
BlockClosure >> argumentCount [
	^ self numArgs
]

{ #category : 'accessing' }
BlockClosure >> compiledBlock [
	^ self property: #code
]

{ #category : 'accessing' }
BlockClosure >> method [
	^ self compiledBlock method
]

{ #category : 'accessing' }
BlockClosure >> argumentNames [
	^ ((self compiledBlock sourceCode allRegexMatches: ':\s*\w+') first: self numArgs) asArray
		collect: [ :each | each allButFirst trimBoth asSymbol ]
]

{ #category : 'accessing' }
BlockClosure >> homeMethod [
	^ self method
]

{ #category : 'looping' }
BlockClosure >> whileTrue: aBlock [
	[ self value ] whileTrue: [ aBlock value ].
	^ nil
]

{ #category : 'looping' }
BlockClosure >> whileFalse: aBlock [
	[ self value ] whileFalse: [ aBlock value ].
	^ nil
]

{ #category : 'exceptions' }
BlockClosure >> on: exceptionSelector do: action [
	| block result |
	block := self.
	"The first try stands outside the loop, so that the JIT knows which block it runs."
	result := self valueOn: exceptionSelector do: action.
	[ result class == RetryRequest ] whileTrue: [
		block := result block ifNil: [ block ].
		result := block valueOn: exceptionSelector do: action ].
	^ result
]

{ #category : 'exceptions' }
BlockClosure >> ensure: aBlock [
	| result |
	result := self guardedValue.
	aBlock value.
	result class == Unwinding ifTrue: [ result continue ].
	^ result
]

{ #category : 'exceptions' }
BlockClosure >> ifCurtailed: aBlock [
	| result |
	result := self guardedValue.
	result class == Unwinding ifTrue: [
		aBlock value.
		result continue ].
	^ result
]

{ #category : 'exceptions' }
BlockClosure >> ifError: aBlock [
	^ self on: Error do: [ :error | aBlock cull: error description cull: error ]
]

{ #category : 'exceptions' }
BlockClosure >> onDNU: aSymbol do: aBlock [
	^ self on: MessageNotUnderstood do: [ :error |
		error message selector == aSymbol ifTrue: [ aBlock cull: error ] ifFalse: [ error pass ] ]
]

{ #category : 'exceptions' }
BlockClosure >> on: firstSelector do: firstAction on: secondSelector do: secondAction [
	^ [ self on: firstSelector do: firstAction ] on: secondSelector do: secondAction
]

{ #category : 'exceptions' }
BlockClosure >> assert [
	self assert: self
]

{ #category : 'exceptions' }
BlockClosure >> onErrorDo: aBlock [
	^ self on: Error do: aBlock
]

{ #category : 'exceptions' }
BlockClosure >> assertWithDescription: aStringOrBlock [
	self assert: self description: aStringOrBlock
]

{ #category : 'controlling' }
BlockClosure >> whileTrue [
	[ self value ] whileTrue.
	^ nil
]

{ #category : 'controlling' }
BlockClosure >> whileFalse [
	[ self value ] whileFalse.
	^ nil
]

{ #category : 'controlling' }
BlockClosure >> whileNil: aBlock [
	[ self value isNil ] whileTrue: [ aBlock value ].
	^ nil
]

{ #category : 'controlling' }
BlockClosure >> whileNotNil: aBlock [
	[ self value notNil ] whileTrue: [ aBlock value ].
	^ nil
]

{ #category : 'controlling' }
BlockClosure >> doWhileTrue: aBlock [
	| result |
	[
		result := self value.
		aBlock value ] whileTrue.
	^ result
]

{ #category : 'controlling' }
BlockClosure >> doWhileFalse: aBlock [
	^ self doWhileTrue: [ aBlock value not ]
]

{ #category : 'controlling' }
BlockClosure >> repeat [
	[ self value ] repeat
]

{ #category : 'testing' }
BlockClosure >> isBlock [
	^ true
]

{ #category : 'testing' }
BlockClosure >> isClosure [
	^ true
]

{ #category : 'splitting and joining' }
BlockClosure >> split: aSequence indicesDo: aBlock [
	| start |
	start := 1.
	aSequence withIndexDo: [ :each :i |
		(self value: each) ifTrue: [
			aBlock value: start value: i - 1.
			start := i + 1 ] ].
	aBlock value: start value: aSequence size
]

{ #category : 'printing' }
BlockClosure >> printOn: aStream [
	aStream nextPutAll: self compiledBlock sourceCode
]

{ #category : 'private' }
BlockClosure >> valueOn: exceptionSelector do: action [
	"The primitive only marks this frame as a handler's."
	<primitive: 199>
	^ self value
]

{ #category : 'private' }
BlockClosure >> guardedValue [
	"The primitive only marks this frame. Unwinding stops here, and answers an Unwinding."
	<primitive: 198>
	^ self value
]

{ #category : 'private' }
BlockClosure >> errorArgumentCount: count [
	^ ArgumentsCountMismatch
		signal: 'This block accepts ' , self numArgs printString
			, (self numArgs = 1 ifTrue: [ ' argument' ] ifFalse: [ ' arguments' ])
			, ', but was called with ' , count printString
			, (count = 1 ifTrue: [ ' argument.' ] ifFalse: [ ' arguments.' ])
]

{ #category : 'private' }
BlockClosure >> property: aSymbol [
	<primitive: 726>
	^ self primitiveFailed
]
