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

{ #category : 'accessing' }
BlockClosure >> numArgs [
	<primitive: 662>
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
	[ result := block valueOn: exceptionSelector do: action.
	result class == RetryRequest ] whileTrue: [ block := result block ifNil: [ block ] ].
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
	^ self error: 'this block takes ' , self numArgs printString , ' arguments, not ' , count printString
]
