"
A compiled Tolk program. Each of its functions becomes a method of mine, with a selector such as
#'main()'. See docs/tolk.md.
"
Class {
	#name : 'TolkProgram',
	#superclass : 'Object',
	#package : 'Tolk'
}

{ #category : 'running' }
TolkProgram >> printResult [
	"Answer whether the program has ended well."

	| line |
	^ self succeedsAt: [
		line := String streamContents: [ :stream |
			self entry do: [ :each | each tolkPrintOn: stream ] separatedBy: [ stream space ] ].
		Stdio stdout nextPutAll: line; lf ]
]

{ #category : 'running' }
TolkProgram >> runQuietly [
	^ self succeedsAt: [ self entry ]
]

{ #category : 'running' }
TolkProgram >> entry [
	"The compiler replaces this by the call that was asked for. Answer an Array of the results."

	^ #()
]

{ #category : 'private' }
TolkProgram >> succeedsAt: aBlock [
	aBlock on: TolkException do: [ :error |
		self report: error.
		^ false ].
	^ true
]

{ #category : 'private' }
TolkProgram >> report: anException [
	| frames |
	Stdio stderr nextPutAll: 'exit code '; print: (TolkException from: anException) code; lf.
	frames := anException signalerContext stack select: [ :each | each selector endsWith: '()' ].
	(frames first: (frames size min: 20)) do: [ :each |
		Stdio stderr nextPutAll: '  at ' , each selector , ' (' , each location , ')'; lf ]
]
