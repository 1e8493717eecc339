"
Streams: writes records as quoted, comma-separated text, and parses that again.
"
Class {
	#name : 'Export',
	#superclass : 'EverydayProgram',
	#instVars : [ 'sales' ],
	#package : 'Everyday'
}

{ #category : 'initialization' }
Export >> initialize [
	super initialize.
	sales := (1 to: 20000) collect: [ :i | Sale new fillFrom: self ]
]

{ #category : 'running' }
Export >> expected [
	^ 281564872
]

{ #category : 'running' }
Export >> run [
	| text rows |
	text := String streamContents: [ :stream |
		sales do: [ :each | self write: each on: stream ] ].
	rows := self rowsFrom: text readStream.
	^ self digest: {
		text size.
		rows size.
		rows sum: [ :each | each second size ].
		rows sum: [ :each | each third asNumber * each fourth asNumber ] }
]

{ #category : 'private' }
Export >> write: aSale on: aStream [
	aStream
		nextPutAll: aSale region;
		nextPutAll: ',"';
		nextPutAll: aSale product;
		nextPutAll: ', boxed",';
		print: aSale quantity;
		nextPut: $,;
		print: aSale price;
		lf
]

{ #category : 'private' }
Export >> rowsFrom: aStream [
	| rows row |
	rows := OrderedCollection new.
	row := OrderedCollection new.
	[ aStream atEnd ] whileFalse: [
		row add: (self fieldFrom: aStream).
		aStream next = Character lf ifTrue: [
			rows add: row.
			row := OrderedCollection new ] ].
	^ rows
]

{ #category : 'private' }
Export >> fieldFrom: aStream [
	(aStream peekFor: $") ifTrue: [ ^ aStream upTo: $" ].
	^ String streamContents: [ :field |
		[ aStream peek isAlphaNumeric ] whileTrue: [ field nextPut: aStream next ] ]
]
