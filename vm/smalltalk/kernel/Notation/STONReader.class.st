"
Reads STON, and so JSON too. Lists, maps and tagged objects are numbered in the order of their
starts,
for references. An object's fromSton: sends me the parse messages.
"
Class {
	#name : 'STONReader',
	#superclass : 'Object',
	#instVars : [ 'stream', 'objects', 'hasCycles', 'buffer' ],
	#package : 'Notation'
}

{ #category : 'instance creation' }
STONReader class >> on: aStream [
	^ self new on: aStream
]

{ #category : 'reading' }
STONReader >> on: aStream [
	stream := aStream.
	buffer := (String new: 100) writeStream
]

{ #category : 'reading' }
STONReader >> atEnd [
	^ stream atEnd
]

{ #category : 'reading' }
STONReader >> close [
	stream close
]

{ #category : 'reading' }
STONReader >> next [
	| result |
	objects := OrderedCollection new.
	hasCycles := false.
	stream skipSeparators.
	result := self parseValue.
	hasCycles ifTrue: [ self resolveReferencesIn: result ].
	^ result
]

{ #category : 'reading' }
STONReader >> optimizeForLargeStructures [
	"Nothing depends on the size."
]

{ #category : 'parsing' }
STONReader >> parseValue [
	| value |
	value := self parseSimpleValue.
	^ (self take: $:) ifTrue: [ value -> self parseValue ] ifFalse: [ value ]
]

{ #category : 'parsing' }
STONReader >> parseList [
	^ Array streamContents: [ :list | self parseListDo: [ :each | list nextPut: each ] ]
]

{ #category : 'parsing' }
STONReader >> parseListDo: aBlock [
	| index |
	index := 0.
	self between: $[ and: $] do: [ aBlock cull: self parseValue cull: (index := index + 1) ]
]

{ #category : 'parsing' }
STONReader >> parseListSingleton [
	| list |
	list := self parseList.
	^ list size = 1 ifTrue: [ list first ] ifFalse: [ self error: 'expected a list of one value' ]
]

{ #category : 'parsing' }
STONReader >> parseMap [
	| map |
	map := Dictionary new.
	self parseMapDo: [ :key :value | map at: key put: value ].
	^ map
]

{ #category : 'parsing' }
STONReader >> parseMapDo: aBlock [
	self between: ${ and: $} do: [
		| key |
		key := self parseSimpleValue.
		self expect: $:.
		aBlock value: key value: self parseValue ]
]

{ #category : 'parsing' }
STONReader >> parseNamedInstVarsFor: anObject [
	self parseMapDo: [ :name :value |
		(anObject class hasSlotNamed: name) ifTrue: [ anObject instVarNamed: name put: value ] ]
]

{ #category : 'parsing' }
STONReader >> error: aString [
	^ STONReaderError signal: 'At character ' , stream position printString , ': ' , aString
]

{ #category : 'private' }
STONReader >> take: aCharacter [
	^ (stream peekFor: aCharacter) and: [
		stream skipSeparators.
		true ]
]

{ #category : 'private' }
STONReader >> expect: aCharacter [
	(self take: aCharacter) ifFalse: [ self error: 'expected ' , aCharacter asString ]
]

{ #category : 'private' }
STONReader >> between: opening and: closing do: aBlock [
	self expect: opening.
	(self take: closing) ifTrue: [ ^ self ].
	[ aBlock value. self take: closing ] whileFalse: [ self expect: $, ]
]

{ #category : 'private' }
STONReader >> wordWith: extraCharacters [
	| each |
	buffer reset.
	[ (each := stream peek) notNil and: [
		each isAlphaNumeric or: [ extraCharacters includes: each ] ] ]
		whileTrue: [ buffer nextPut: stream next ].
	^ self bufferedText
]

{ #category : 'private' }
STONReader >> parseSimpleValue [
	| value |
	value := self parseValueAt: (stream peek ifNil: [ self error: 'expected a value' ]).
	stream skipSeparators.
	^ value
]

{ #category : 'private' }
STONReader >> parseValueAt: first [
	(first == $" or: [ first == $' ]) ifTrue: [ ^ self parseString ].
	(first isDigit or: [ first == $- ]) ifTrue: [ ^ self parseNumber ].
	first == $[ ifTrue: [ ^ self numbered: [ self parseList ] ].
	first == ${ ifTrue: [ ^ self numbered: [ self parseMap ] ].
	first isUppercase ifTrue: [ ^ self numbered: [ self parseObject ] ].
	(stream peekFor: $@) ifTrue: [ ^ self parseReference ].
	(stream peekFor: $#) ifTrue: [
		^ (stream peek == $' ifTrue: [
			self parseString ] ifFalse: [ self wordWith: '-_./' ]) asSymbol ].
	^ #(true false nil nil) at: (#('true' 'false' 'nil' 'null')
		indexOf: (self wordWith: '')
		ifAbsent: [ self error: 'expected a value' ])
]

{ #category : 'private' }
STONReader >> parseNumber [
	| text parts |
	text := self wordWith: '-+./'.
	text isAllDigits ifTrue: [ ^ self numberFrom: text ].
	(text includes: $/) ifFalse: [ ^ self numberFrom: (text asLowercase copyWithout: $+) ].
	parts := (text substrings: '/s') collect: [ :each | self numberFrom: each ].
	parts size < 2 ifTrue: [ self error: 'expected a denominator' ].
	^ parts size = 2
		ifTrue: [ parts first / parts second ]
		ifFalse: [ parts first / parts second asScaledDecimal: parts third ]
]

{ #category : 'private' }
STONReader >> numberFrom: aString [
	"Unlike Smalltalk, JSON means a Float by 1e-3."

	| text |
	text := ((aString includesSubstring: 'e-') and: [ (aString includes: $.) not ])
		ifTrue: [ aString copyReplaceAll: 'e' with: '.0e' ]
		ifFalse: [ aString ].
	^ text parseNumberLiteral ifNil: [ self error: aString , ' is not a number' ]
]

{ #category : 'private' }
STONReader >> parseString [
	| quote each |
	quote := stream next.
	buffer reset.
	[ (each := stream next) == quote ] whileFalse: [
		each ifNil: [ self error: 'this string has no end' ].
		buffer nextPut: (each == $\ ifTrue: [ self parseEscape ] ifFalse: [ each ]) ].
	^ self bufferedText
]

{ #category : 'private' }
STONReader >> parseEscape [
	| letter code |
	letter := stream next.
	('"''\/' includes: letter) ifTrue: [ ^ letter ].
	letter == $u ifFalse: [
		^ (#(8 9 10 12 13) at: ('btnfr' indexOf: letter ifAbsent: [
			self error: 'unknown escape' ])) asCharacter ].
	code := self parseCodeUnit.
	(code between: 16rD800 and: 16rDBFF) ifFalse: [ ^ code asCharacter ].
	(stream next: 2) = '\u' ifFalse: [ self error: 'a surrogate lacks its other half' ].
	^ (code - 16rD800 << 10 + (self parseCodeUnit bitAnd: 16r3FF) + 16r10000) asCharacter
]

{ #category : 'private' }
STONReader >> parseCodeUnit [
	| digits |
	digits := stream next: 4.
	(digits size = 4 and: [ digits allSatisfy: [ :each | each hexDigitValue >= 0 ] ]) ifFalse: [
		self error: 'expected four hexadecimal digits' ].
	^ digits inject: 0 into: [ :code :each | code * 16 + each digitValue ]
]

{ #category : 'private' }
STONReader >> parseObject [
	| name |
	name := self wordWith: '_'.
	stream skipSeparators.
	^ ((Smalltalk classNamed: name) ifNil: [
		Object allSubclasses
			detect: [ :each | each isMeta not and: [ each stonName = name ] ]
			ifNone: [ self error: 'there is no class named ' , name ] ]) fromSton: self
]

{ #category : 'private' }
STONReader >> numbered: aBlock [
	| reference |
	reference := objects add: (STONReference index: objects size + 1).
	^ objects at: reference index put: aBlock value
]

{ #category : 'private' }
STONReader >> parseReference [
	| object |
	object := objects
		at: (self numberFrom: (self wordWith: ''))
		ifAbsent: [ self error: 'this reference names no object' ].
	object class == STONReference ifTrue: [ hasCycles := true ].
	^ object
]

{ #category : 'private' }
STONReader >> resolveReferencesIn: root [
	| seen pending |
	seen := IdentitySet with: root.
	pending := OrderedCollection with: root.
	[ pending isEmpty ] whileFalse: [
		| holder |
		holder := pending removeLast.
		1 to: holder class instSize + holder basicSize do: [ :i |
			| part |
			part := holder instVarAt: i.
			part class == STONReference ifTrue: [
				part := holder instVarAt: i put: (objects at: part index) ].
			(part class isPointers and: [
				part isBehavior not and: [ seen addIfAbsent: part ] ]) ifTrue: [
				pending add: part ] ] ].
	seen do: [ :each | (each isKindOf: HashedCollection) ifTrue: [ each rehash ] ]
]

{ #category : 'private' }
STONReader >> bufferedText [
	"One wide character widens the buffer, which must not widen the texts after it."

	| text |
	text := buffer contents.
	text isWideString ifTrue: [ self on: stream ].
	^ text
]
