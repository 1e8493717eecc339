Extension { #name : 'Object' }

{ #category : '*Tolk' }
Object >> tolkShare [
	<primitive: 816>
]

{ #category : '*Tolk' }
Object >> tolkDebugPrint [
	| line |
	line := String streamContents: [ :stream | self tolkPrintOn: stream ].
	Stdio stderr nextPutAll: '#DEBUG#: ' , line; lf
]
