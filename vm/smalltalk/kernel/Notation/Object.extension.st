Extension { #name : 'Object' }

{ #category : '*Notation' }
Object class >> stonName [
	^ self name
]

{ #category : '*Notation' }
Object class >> stonAllInstVarNames [
	^ self allInstVarNames
]

{ #category : '*Notation' }
Object class >> fromSton: aReader [
	^ self new fromSton: aReader; yourself
]

{ #category : '*Notation' }
Object >> fromSton: aReader [
	aReader parseNamedInstVarsFor: self
]

{ #category : '*Notation' }
Object >> stonOn: aWriter [
	self class isVariable ifTrue: [
		STONWriterError signal: self class name asString , ' needs a stonOn: of its own' ].
	aWriter writeObject: self
]

{ #category : '*Notation' }
Object >> stonShouldWriteNilInstVars [
	^ false
]
