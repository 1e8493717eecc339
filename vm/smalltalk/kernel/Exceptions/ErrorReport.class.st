"
What the user reads about an exception: the innermost place in their own code, the message, that
line of source, and the stack. A deep stack is shown by its two ends.
"
Class {
	#name : 'ErrorReport',
	#superclass : 'Object',
	#instVars : [ 'description', 'frames' ],
	#package : 'Exceptions'
}

{ #category : 'instance creation' }
ErrorReport class >> on: anException [
	"Make it while the exception is being handled."

	^ self new setException: anException
]

{ #category : 'accessing' }
ErrorReport >> description [
	^ description
]

{ #category : 'accessing' }
ErrorReport >> trimBelow: aSelector [
	"Leave out the outermost frame with this selector, and its senders."

	| index |
	index := frames findLast: [ :each | each selector == aSelector ].
	index > 0 ifTrue: [ frames := frames first: index - 1 ]
]

{ #category : 'printing' }
ErrorReport >> printOn: aStream [
	| culprit |
	culprit := frames detect: [ :each | each compiledCode isKernelCode not ] ifNone: [ nil ].
	culprit ifNotNil: [ aStream nextPutAll: culprit location; nextPutAll: ': ' ].
	aStream nextPutAll: description; lf.
	culprit ifNotNil: [ self printSourceOf: culprit on: aStream ].
	self printStackOn: aStream
]

{ #category : 'private' }
ErrorReport >> setException: anException [
	description := [ anException description asString ] on: Error do: [ anException class name ].
	frames := anException signalerContext ifNil: [ #() ] ifNotNil: [ :context | context stack ]
]

{ #category : 'private' }
ErrorReport >> printSourceOf: aContext on: aStream [
	| line |
	line := aContext sourceLine.
	(line isNil or: [ line size > 400 ]) ifTrue: [ ^ self ].
	aStream
		nextPutAll: '  ';
		nextPutAll: line;
		lf.
	aContext place fourth ifNotNil: [ :before |
		aStream
			nextPutAll: '  ';
			nextPutAll: (before collect: [ :each |
				each = Character tab ifTrue: [ each ] ifFalse: [ Character space ] ]);
			nextPut: $^;
			lf ]
]

{ #category : 'private' }
ErrorReport >> printStackOn: aStream [
	| top bottom |
	top := 20.
	bottom := 10.
	frames size <= (top + bottom) ifTrue: [ ^ self print: frames on: aStream ].
	self print: (frames first: top) on: aStream.
	aStream
		nextPutAll: '  ... ';
		print: frames size - top - bottom;
		nextPutAll: ' more frames ...';
		lf.
	self print: (frames last: bottom) on: aStream
]

{ #category : 'private' }
ErrorReport >> print: contexts on: aStream [
	contexts do: [ :each |
		aStream
			nextPutAll: '  at ';
			print: each;
			nextPutAll: ' (';
			nextPutAll: each location;
			nextPut: $);
			lf ]
]
