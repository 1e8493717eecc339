"
A sequence of objects that is read with next and atEnd, or written with nextPut:.
"
Class {
	#name : 'Stream',
	#superclass : 'Object',
	#package : 'Streams'
}

{ #category : 'reading' }
Stream >> next [
	^ self subclassResponsibility
]

{ #category : 'reading' }
Stream >> atEnd [
	^ self subclassResponsibility
]

{ #category : 'reading' }
Stream >> next: count [
	"Fewer at the end."

	^ self collectionSpecies streamContents: [ :result |
		count timesRepeat: [
			self atEnd ifTrue: [ ^ result contents ].
			result nextPut: self next ] ]
]

{ #category : 'reading' }
Stream >> next: count into: aSequence [
	| elements |
	elements := self next: count.
	aSequence replaceFrom: 1 to: elements size with: elements.
	^ elements size = count ifTrue: [ aSequence ] ifFalse: [ elements ]
]

{ #category : 'reading' }
Stream >> nextInto: aSequence [
	^ self next: aSequence size into: aSequence
]

{ #category : 'reading' }
Stream >> readInto: aSequence startingAt: start count: count [
	| elements |
	elements := self next: count.
	aSequence replaceFrom: start to: start + elements size - 1 with: elements.
	^ elements size
]

{ #category : 'reading' }
Stream >> nextMatchFor: anObject [
	^ self next = anObject
]

{ #category : 'reading' }
Stream >> peekFor: anObject [
	(self atEnd or: [ self peek ~= anObject ]) ifTrue: [ ^ false ].
	self next.
	^ true
]

{ #category : 'reading' }
Stream >> upToEnd [
	^ self collectionSpecies streamContents: [ :result |
		self do: [ :each | result nextPut: each ] ]
]

{ #category : 'reading' }
Stream >> upTo: anObject [
	^ self upToAnyOf: { anObject }
]

{ #category : 'reading' }
Stream >> upToAnyOf: aCollection [
	^ self upToAnyOf: aCollection do: [ :each | ]
]

{ #category : 'reading' }
Stream >> upToAnyOf: aCollection do: aBlock [
	^ self collectionSpecies streamContents: [ :result |
		self do: [ :each |
			(aCollection includes: each) ifTrue: [
				aBlock value: each.
				^ result contents ].
			result nextPut: each ] ]
]

{ #category : 'reading' }
Stream >> upToAll: aSequence [
	| seen |
	seen := OrderedCollection new.
	[ self atEnd or: [ seen endsWith: aSequence ] ] whileFalse: [ seen addLast: self next ].
	(seen endsWith: aSequence) ifTrue: [ seen removeLast: aSequence size ].
	^ self collectionSpecies withAll: seen
]

{ #category : 'reading' }
Stream >> nextLine [
	"Without its CR, LF or CRLF. At the end, nil."

	self atEnd ifTrue: [ ^ nil ].
	^ self upToAnyOf: String crlf do: [ :break |
		break == Character cr ifTrue: [ self peekFor: Character lf ] ]
]

{ #category : 'reading' }
Stream >> skip: count [
	count timesRepeat: [ self next ]
]

{ #category : 'reading' }
Stream >> skipTo: anObject [
	self do: [ :each | each = anObject ifTrue: [ ^ true ] ].
	^ false
]

{ #category : 'reading' }
Stream >> skipSeparators [
	[ self atEnd not and: [ self peek isSeparator ] ] whileTrue: [ self next ]
]

{ #category : 'reading' }
Stream >> do: aBlock [
	[ self atEnd ] whileFalse: [ aBlock value: self next ]
]

{ #category : 'reading' }
Stream >> nextNumber: count [
	"A big-endian unsigned integer of so many bytes."

	^ (self next: count) asByteArray asInteger
]

{ #category : 'reading' }
Stream >> nextLittleEndianNumber: count [
	^ (self next: count) reversed asByteArray asInteger
]

{ #category : 'reading' }
Stream >> uint16 [
	^ self nextNumber: 2
]

{ #category : 'reading' }
Stream >> uint32 [
	^ self nextNumber: 4
]

{ #category : 'reading' }
Stream >> int16 [
	^ (self uint16 bitXor: 16r8000) - 16r8000
]

{ #category : 'reading' }
Stream >> int32 [
	^ (self uint32 bitXor: 16r80000000) - 16r80000000
]

{ #category : 'reading' }
Stream >> upToAny: aCollection [
	"It stops before the element."

	^ self collectionSpecies streamContents: [ :result |
		[ self atEnd or: [ aCollection includes: self peek ] ] whileFalse: [
			result nextPut: self next ] ]
]

{ #category : 'reading' }
Stream >> basicNext [
	^ self next
]

{ #category : 'reading' }
Stream >> next: count into: aSequence startingAt: start [
	| read |
	read := self readInto: aSequence startingAt: start count: count.
	^ read = count ifTrue: [ aSequence ] ifFalse: [ aSequence first: start + read - 1 ]
]

{ #category : 'reading' }
Stream >> uint8 [
	^ self next
]

{ #category : 'reading' }
Stream >> int8 [
	^ (self next bitXor: 16r80) - 16r80
]

{ #category : 'reading' }
Stream >> nextWord [
	^ self uint16
]

{ #category : 'reading' }
Stream >> nextInt32 [
	^ self int32
]

{ #category : 'reading' }
Stream >> ascii [
	"A stream is of text or not by what it is on."
]

{ #category : 'writing' }
Stream >> nextPut: anObject [
	^ self subclassResponsibility
]

{ #category : 'writing' }
Stream >> nextPutAll: aCollection [
	aCollection do: [ :each | self nextPut: each ].
	^ aCollection
]

{ #category : 'writing' }
Stream >> next: count put: anObject [
	count timesRepeat: [ self nextPut: anObject ].
	^ anObject
]

{ #category : 'writing' }
Stream >> next: count putAll: aSequence [
	^ self next: count putAll: aSequence startingAt: 1
]

{ #category : 'writing' }
Stream >> next: count putAll: aSequence startingAt: start [
	self nextPutAll: (aSequence copyFrom: start to: start + count - 1).
	^ aSequence
]

{ #category : 'writing' }
Stream >> << anObject [
	anObject putOn: self
]

{ #category : 'writing' }
Stream >> print: anObject [
	anObject printOn: self
]

{ #category : 'writing' }
Stream >> store: anObject [
	anObject storeOn: self
]

{ #category : 'writing' }
Stream >> cr [
	self nextPut: Character cr
]

{ #category : 'writing' }
Stream >> lf [
	self nextPut: Character lf
]

{ #category : 'writing' }
Stream >> crlf [
	self cr; lf
]

{ #category : 'writing' }
Stream >> newLine [
	self lf
]

{ #category : 'writing' }
Stream >> space [
	self nextPut: Character space
]

{ #category : 'writing' }
Stream >> space: count [
	self next: count put: Character space
]

{ #category : 'writing' }
Stream >> tab [
	self nextPut: Character tab
]

{ #category : 'writing' }
Stream >> tab: count [
	self next: count put: Character tab
]

{ #category : 'writing' }
Stream >> crtab [
	self cr; tab
]

{ #category : 'writing' }
Stream >> crtab: count [
	self cr; tab: count
]

{ #category : 'writing' }
Stream >> flush [
]

{ #category : 'writing' }
Stream >> close [
]

{ #category : 'writing' }
Stream >> nextNumber: count put: anInteger [
	self nextPutAll: (anInteger asByteArrayOfSize: count)
]

{ #category : 'writing' }
Stream >> nextLittleEndianNumber: count put: anInteger [
	self nextPutAll: (anInteger asByteArrayOfSize: count) reversed
]

{ #category : 'writing' }
Stream >> uint16: anInteger [
	self nextNumber: 2 put: anInteger
]

{ #category : 'writing' }
Stream >> uint32: anInteger [
	self nextNumber: 4 put: anInteger
]

{ #category : 'writing' }
Stream >> int16: anInteger [
	self uint16: (anInteger bitAnd: 16rFFFF)
]

{ #category : 'writing' }
Stream >> int32: anInteger [
	self uint32: (anInteger bitAnd: 16rFFFFFFFF)
]

{ #category : 'writing' }
Stream >> basicNextPut: anObject [
	^ self nextPut: anObject
]

{ #category : 'writing' }
Stream >> uint8: anInteger [
	self nextPut: anInteger
]

{ #category : 'writing' }
Stream >> int8: anInteger [
	self nextPut: (anInteger bitAnd: 16rFF)
]

{ #category : 'writing' }
Stream >> nextWordPut: anInteger [
	self uint16: anInteger
]

{ #category : 'writing' }
Stream >> nextInt32Put: anInteger [
	self int32: anInteger
]

{ #category : 'testing' }
Stream >> isStream [
	^ true
]

{ #category : 'testing' }
Stream >> isBinary [
	^ self collectionSpecies == ByteArray
]

{ #category : 'testing' }
Stream >> closed [
	^ false
]

{ #category : 'converting' }
Stream >> readStream [
	^ self
]

{ #category : 'accessing' }
Stream >> binary [
	"A stream is binary or not by what it is on."
]

{ #category : 'private' }
Stream >> collectionSpecies [
	^ Array
]

{ #category : 'private' }
Stream >> putObject: anObject [
	"What << does with anything but a collection: a stream of text takes its printString."

	(self collectionSpecies includesBehavior: String)
		ifTrue: [ self nextPutAll: anObject asString ]
		ifFalse: [ self nextPut: anObject ]
]

{ #category : 'private' }
Stream >> nextMatchOf: pattern [
	"The text ahead that matches a regular expression; all that is left if none does."

	| start matcher text |
	start := self position.
	matcher := pattern asRegexIgnoringCase.
	text := self next: 100.
	(matcher matchesPrefix: text) ifFalse: [ ^ text ].
	self position: start.
	^ self next: (matcher subexpression: 1) size
]
