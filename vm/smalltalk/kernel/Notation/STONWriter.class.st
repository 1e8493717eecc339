"
Writes STON or JSON. An object's stonOn: sends me one of the write messages.
"
Class {
	#name : 'STONWriter',
	#superclass : 'Object',
	#instVars : [
		'stream', 'prettyPrint', 'newLine', 'jsonMode', 'asciiOnly',
		'referencePolicy', 'indexes', 'depth' ],
	#package : 'Notation'
}

{ #category : 'instance creation' }
STONWriter class >> on: aStream [
	^ self new on: aStream
]

{ #category : 'accessing' }
STONWriter >> initialize [
	prettyPrint := jsonMode := asciiOnly := false.
	newLine := String cr.
	referencePolicy := #normal.
	self reset
]

{ #category : 'accessing' }
STONWriter >> on: aStream [
	stream := aStream
]

{ #category : 'accessing' }
STONWriter >> prettyPrint: aBoolean [
	prettyPrint := aBoolean
]

{ #category : 'accessing' }
STONWriter >> newLine: aString [
	newLine := aString
]

{ #category : 'accessing' }
STONWriter >> jsonMode: aBoolean [
	jsonMode := aBoolean
]

{ #category : 'accessing' }
STONWriter >> asciiOnly: aBoolean [
	asciiOnly := aBoolean
]

{ #category : 'accessing' }
STONWriter >> referencePolicy: aSymbol [
	"What to do with an object that comes again: #normal refers to it, #ignore repeats it, #error
	fails."

	referencePolicy := aSymbol
]

{ #category : 'accessing' }
STONWriter >> reset [
	indexes := IdentityDictionary new.
	depth := 0
]

{ #category : 'accessing' }
STONWriter >> close [
	stream close
]

{ #category : 'accessing' }
STONWriter >> optimizeForLargeStructures [
	"Nothing depends on the size."
]

{ #category : 'writing' }
STONWriter >> nextPut: anObject [
	anObject stonOn: self
]

{ #category : 'writing' }
STONWriter >> writeNull [
	stream nextPutAll: (jsonMode ifTrue: [ 'null' ] ifFalse: [ 'nil' ])
]

{ #category : 'writing' }
STONWriter >> writeBoolean: aBoolean [
	stream print: aBoolean
]

{ #category : 'writing' }
STONWriter >> writeInteger: anInteger [
	stream print: anInteger
]

{ #category : 'writing' }
STONWriter >> writeFloat: aFloat [
	aFloat isFinite ifTrue: [ ^ stream print: aFloat ].
	self
		writeObject: aFloat
		listSingleton: (aFloat isNaN ifTrue: [
			#nan ] ifFalse: [ aFloat > 0 ifTrue: [ #infinity ] ifFalse: [ #negativeInfinity ] ])
]

{ #category : 'writing' }
STONWriter >> writeFraction: aFraction [
	jsonMode ifTrue: [ ^ self writeFloat: aFraction asFloat ].
	stream print: aFraction numerator; nextPut: $/; print: aFraction denominator
]

{ #category : 'writing' }
STONWriter >> writeScaledDecimal: aScaledDecimal [
	self writeFraction: aScaledDecimal.
	jsonMode ifFalse: [ stream nextPut: $s; print: aScaledDecimal scale ]
]

{ #category : 'writing' }
STONWriter >> writeString: aString [
	| quote |
	quote := jsonMode ifTrue: [ $" ] ifFalse: [ $' ].
	stream nextPut: quote.
	aString do: [ :each |
		(each == quote or: [ each == $\ ]) ifTrue: [ stream nextPut: $\ ].
		(each codePoint < 32 or: [ asciiOnly and: [ each codePoint > 126 ] ])
			ifTrue: [ self escape: each ]
			ifFalse: [ stream nextPut: each ] ].
	stream nextPut: quote
]

{ #category : 'writing' }
STONWriter >> writeSymbol: aSymbol [
	jsonMode ifTrue: [ ^ self writeString: aSymbol ].
	stream nextPut: $#.
	(aSymbol notEmpty and: [
		aSymbol allSatisfy: [ :each |
			each isAscii and: [ each isAlphaNumeric or: [ '-_./' includes: each ] ] ] ])
		ifTrue: [ stream nextPutAll: aSymbol ]
		ifFalse: [ self writeString: aSymbol ]
]

{ #category : 'writing' }
STONWriter >> writeAssociation: anAssociation [
	self refuseInJson: anAssociation.
	self encodeKey: anAssociation key value: anAssociation value
]

{ #category : 'writing' }
STONWriter >> writeList: aCollection [
	self once: aCollection do: [ self encodeList: aCollection ]
]

{ #category : 'writing' }
STONWriter >> writeMap: aDictionary [
	self once: aDictionary do: [ self encodeMap: aDictionary ]
]

{ #category : 'writing' }
STONWriter >> writeObject: anObject [
	self writeObject: anObject streamMap: [ :map |
		anObject class stonAllInstVarNames do: [ :name |
			| value |
			value := anObject instVarNamed: name.
			(value notNil or: [ anObject stonShouldWriteNilInstVars ]) ifTrue: [
				map at: name put: value ] ] ]
]

{ #category : 'writing' }
STONWriter >> writeObject: anObject do: aBlock [
	self writeObject: anObject named: anObject class stonName do: aBlock
]

{ #category : 'writing' }
STONWriter >> writeObject: anObject named: aString do: aBlock [
	self refuseInJson: anObject.
	self once: anObject do: [
		stream nextPutAll: aString.
		self prettySpace.
		aBlock value ]
]

{ #category : 'writing' }
STONWriter >> writeObject: anObject listSingleton: value [
	self writeObject: anObject do: [ self encodeShortList: { value } ]
]

{ #category : 'writing' }
STONWriter >> writeObject: anObject streamList: aBlock [
	self
		writeObject: anObject
		do: [ self encodeList: (OrderedCollection new in: [ :list | aBlock value: list. list ]) ]
]

{ #category : 'writing' }
STONWriter >> writeObject: anObject streamShortList: aBlock [
	self
		writeObject: anObject
		do: [ self encodeShortList: (OrderedCollection new in: [ :list |
			aBlock value: list. list ]) ]
]

{ #category : 'writing' }
STONWriter >> writeObject: anObject streamMap: aBlock [
	self
		writeObject: anObject
		do: [ self encodeMap: (Dictionary new in: [ :map | aBlock value: map. map ]) ]
]

{ #category : 'writing' }
STONWriter >> encodeList: aCollection [
	self between: $[ and: $] each: aCollection do: [ :each | self nextPut: each ]
]

{ #category : 'writing' }
STONWriter >> encodeMap: aDictionary [
	self
		between: ${
		and: $}
		each: aDictionary associations
		do: [ :each | self encodeKey: each key value: each value ]
]

{ #category : 'writing' }
STONWriter >> writeCollection: aCollection [
	self writeObject: aCollection do: [ self encodeList: aCollection ]
]

{ #category : 'writing' }
STONWriter >> writeDictionary: aDictionary [
	(jsonMode or: [ aDictionary class == Dictionary ]) ifTrue: [ ^ self writeMap: aDictionary ].
	self writeObject: aDictionary do: [ self encodeMap: aDictionary ]
]

{ #category : 'private' }
STONWriter >> refuseInJson: anObject [
	jsonMode ifTrue: [
		STONWriterError signal: 'JSON has no form for ' , anObject class name withArticle ]
]

{ #category : 'private' }
STONWriter >> once: anObject do: aBlock [
	"Where shared objects are repeated, only those that are being written are noted."

	indexes at: anObject ifPresent: [ :index |
		referencePolicy == #normal ifFalse: [
			STONWriterError signal: anObject class name withArticle , ' is shared or circular' ].
		^ stream nextPut: $@; print: index ].
	indexes at: anObject put: indexes size + 1.
	aBlock value.
	referencePolicy == #ignore ifTrue: [ indexes removeKey: anObject ]
]

{ #category : 'private' }
STONWriter >> encodeKey: key value: value [
	(jsonMode and: [ key isString not ]) ifTrue: [
		STONWriterError signal: 'a key in JSON is a string, not ' , key printString ].
	self nextPut: key; prettySpace.
	stream nextPut: $:.
	self prettySpace; nextPut: value
]

{ #category : 'private' }
STONWriter >> encodeShortList: aCollection [
	stream nextPut: $[.
	aCollection do: [ :each | self prettySpace; nextPut: each ] separatedBy: [ stream nextPut: $, ].
	self prettySpace.
	stream nextPut: $]
]

{ #category : 'private' }
STONWriter >> between: opening and: closing each: aCollection do: aBlock [
	stream nextPut: opening.
	depth := depth + 1.
	aCollection
		do: [ :each |
			self prettyLine.
			aBlock value: each ]
		separatedBy: [ stream nextPut: $, ].
	depth := depth - 1.
	aCollection isEmpty ifTrue: [ self prettySpace ] ifFalse: [ self prettyLine ].
	stream nextPut: closing
]

{ #category : 'private' }
STONWriter >> prettySpace [
	prettyPrint ifTrue: [ stream space ]
]

{ #category : 'private' }
STONWriter >> prettyLine [
	prettyPrint ifTrue: [ stream nextPutAll: newLine; tab: depth ]
]

{ #category : 'private' }
STONWriter >> escape: aCharacter [
	| index |
	index := #(8 9 10 12 13) indexOf: aCharacter codePoint.
	index > 0 ifTrue: [ ^ stream nextPut: $\; nextPut: ('btnfr' at: index) ].
	((aCharacter asString encodeWith: #utf16) groupsOf: 2) do: [ :unit |
		stream nextPutAll: '\u'; nextPutAll: unit hex asUppercase ]
]
