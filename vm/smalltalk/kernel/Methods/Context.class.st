"
A read-only view of one frame of a snapshot of the stack. The backtrace holds three entries a frame:
the code, the instruction and the receiver.
"
Class {
	#name : 'Context',
	#superclass : 'Object',
	#instVars : [ 'backtrace', 'index' ],
	#package : 'Methods'
}

{ #category : 'instance creation' }
Context class >> fromBacktrace: anArray skipping: count [
	^ anArray size > (count * 3) ifTrue: [ self new setBacktrace: anArray index: count * 3 + 1 ]
]

{ #category : 'accessing' }
Context >> compiledCode [
	^ backtrace at: index
]

{ #category : 'accessing' }
Context >> method [
	^ self compiledCode method
]

{ #category : 'accessing' }
Context >> selector [
	^ self compiledCode selector
]

{ #category : 'accessing' }
Context >> methodClass [
	^ self compiledCode methodClass
]

{ #category : 'accessing' }
Context >> pc [
	^ backtrace at: index + 1
]

{ #category : 'accessing' }
Context >> receiver [
	"A block's frame does not hold its receiver, so that of its home is taken."

	^ self isBlockContext
		ifTrue: [ self home ifNotNil: [ :home | home receiver ] ]
		ifFalse: [ backtrace at: index + 2 ]
]

{ #category : 'accessing' }
Context >> sender [
	^ self class fromBacktrace: backtrace skipping: index + 2 // 3
]

{ #category : 'accessing' }
Context >> home [
	"The nearest frame of my method, or nil."

	^ self findContextSuchThat: [ :each | each compiledCode == self method ]
]

{ #category : 'accessing' }
Context >> lineNumber [
	^ self place first
]

{ #category : 'accessing' }
Context >> columnNumber [
	^ self place second
]

{ #category : 'accessing' }
Context >> sourceLine [
	^ self place third
]

{ #category : 'accessing' }
Context >> location [
	"As in file:line:column."

	^ self compiledCode fileName , ':' , self lineNumber printString , ':'
		, self columnNumber printString
]

{ #category : 'accessing' }
Context >> stack [
	^ OrderedCollection streamContents: [ :stream |
		self findContextSuchThat: [ :each |
			stream nextPut: each.
			false ] ]
]

{ #category : 'accessing' }
Context >> findContextSuchThat: aBlock [
	| context |
	context := self.
	[ context isNil or: [ aBlock value: context ] ] whileFalse: [ context := context sender ].
	^ context
]

{ #category : 'accessing' }
Context >> numArgs [
	^ self compiledCode numArgs
]

{ #category : 'accessing' }
Context >> homeMethod [
	^ self method
]

{ #category : 'accessing' }
Context >> stackOfSize: limit [
	^ self stack takeFirst: limit
]

{ #category : 'testing' }
Context >> isContext [
	^ true
]

{ #category : 'testing' }
Context >> isBlockContext [
	^ self compiledCode isCompiledBlock
]

{ #category : 'printing' }
Context >> printOn: aStream [
	| method |
	method := self method.
	self isBlockContext ifTrue: [ aStream nextPutAll: '[] in ' ].
	method isDoIt ifTrue: [ ^ aStream nextPutAll: method name ].
	(self isBlockContext or: [ self receiver class == method methodClass ])
		ifTrue: [ aStream nextPutAll: method methodClass name ]
		ifFalse: [
			aStream
				print: self receiver class;
				nextPut: $(;
				print: method methodClass;
				nextPut: $) ].
	aStream nextPutAll: '>>'; nextPutAll: method selector
]

{ #category : 'private' }
Context >> setBacktrace: anArray index: anInteger [
	backtrace := anArray.
	index := anInteger
]

{ #category : 'private' }
Context >> place [
	^ self compiledCode placeOf: self pc
]
