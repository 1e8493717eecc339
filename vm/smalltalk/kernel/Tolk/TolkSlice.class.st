"
What is left to read of a Tolk cell. Each skip answers a new slice.
"
Class {
	#name : 'TolkSlice',
	#superclass : 'TolkData',
	#package : 'Tolk'
}

{ #category : 'accessing' }
TolkSlice >> sliceBits [
	^ length
]

{ #category : 'accessing' }
TolkSlice >> sliceReferences [
	^ references size
]

{ #category : 'accessing' }
TolkSlice >> sliceDepth [
	^ self depth
]

{ #category : 'accessing' }
TolkSlice >> sliceSizesUpTo: limit [
	^ TolkCensus new addContentsOf: self; sizesUpTo: limit
]

{ #category : 'testing' }
TolkSlice >> hasSameBitsAs: other [
	^ length = other tolkSlice length and: [ bits = other bits ]
]

{ #category : 'testing' }
TolkSlice >> expectEnd [
	length + references size = 0 ifFalse: [ TolkException cellUnderflow ]
]

{ #category : 'reading' }
TolkSlice >> preloadUint: width [
	^ self leadingBits: (width tolkBetween: 0 and: 256)
]

{ #category : 'reading' }
TolkSlice >> preloadInt: width [
	| unsigned |
	unsigned := self leadingBits: (width tolkBetween: 0 and: 257).
	^ (unsigned > 0 and: [ unsigned highBit = width ])
		ifTrue: [ unsigned - (1 << width) ]
		ifFalse: [ unsigned ]
]

{ #category : 'reading' }
TolkSlice >> preloadReference [
	^ references isEmpty ifTrue: [ TolkException cellUnderflow ] ifFalse: [ references first ]
]

{ #category : 'reading' }
TolkSlice >> preloadMaybeReference [
	^ (self leadingBits: 1) = 1 ifTrue: [ self preloadReference ]
]

{ #category : 'cutting' }
TolkSlice >> firstBits: count [
	^ TolkSlice bits: (self leadingBits: count) length: count references: #()
]

{ #category : 'cutting' }
TolkSlice >> lastBits: count [
	^ TolkSlice bits: (self trailingBits: count) length: count references: #()
]

{ #category : 'cutting' }
TolkSlice >> skipBits: count [
	| rest |
	rest := self lengthWithout: count.
	^ TolkSlice bits: (self trailingBits: rest) length: rest references: references
]

{ #category : 'cutting' }
TolkSlice >> skipLastBits: count [
	| rest |
	rest := self lengthWithout: count.
	^ TolkSlice bits: bits >> count length: rest references: references
]

{ #category : 'cutting' }
TolkSlice >> skipReference [
	self preloadReference.
	^ TolkSlice bits: bits length: length references: references allButFirst
]

{ #category : 'cutting' }
TolkSlice >> skipMaybeReference [
	^ (self leadingBits: 1) = 1
		ifTrue: [ (self skipBits: 1) skipReference ]
		ifFalse: [ self skipBits: 1 ]
]

{ #category : 'addresses' }
TolkSlice >> addressLength [
	^ length - (self readAddress: [ :rest :parts | rest ]) length
]

{ #category : 'addresses' }
TolkSlice >> parseAddress [
	^ self readAddress: [ :rest :parts |
		rest expectEnd.
		Array tolkTupleOf: parts ]
]

{ #category : 'addresses' }
TolkSlice >> standardWorkchain [
	^ self readStandardAddress: [ :workchain :account | workchain ]
]

{ #category : 'addresses' }
TolkSlice >> standardAccount [
	^ self readStandardAddress: [ :workchain :account | account ]
]

{ #category : 'converting' }
TolkSlice >> tolkSlice [
	^ self
]

{ #category : 'printing' }
TolkSlice >> debugPrintText [
	"Bytes that are not UTF-8 are printed as bits."

	| bytes text |
	bytes := (8 to: length by: 8) collect: [ :end | (self leadingBits: end) bitAnd: 255 ].
	text := [ bytes asByteArray utf8Decoded ] on: ZnInvalidUTF8 do: [ ^ self tolkDebugPrint ].
	Stdio stderr nextPutAll: '#DEBUG#: ' , text; lf
]

{ #category : 'private' }
TolkSlice >> lengthWithout: count [
	(count tolkBetween: 0 and: 1023) > length ifTrue: [ TolkException cellUnderflow ].
	^ length - count
]

{ #category : 'private' }
TolkSlice >> leadingBits: count [
	^ bits >> (self lengthWithout: count)
]

{ #category : 'private' }
TolkSlice >> trailingBits: count [
	self lengthWithout: count.
	^ bits bitAnd: (1 << count) - 1
]

{ #category : 'private' }
TolkSlice >> readAddress: aBlock [
	"Give the block what follows the address, and its parts. The schema is MsgAddress, in TL-B."

	| rest next kind anycast size parts |
	rest := self.
	next := [ :count |
		| field |
		field := rest firstBits: count.
		rest := rest skipBits: count.
		field ].
	kind := (next value: 2) bits.
	kind = 0 ifTrue: [ ^ aBlock value: rest value: { 0 } ].
	kind = 1 ifTrue: [
		parts := { 1. next value: (next value: 9) bits }.
		^ aBlock value: rest value: parts ].
	(next value: 1) bits = 1 ifTrue: [
		size := (next value: 5) bits.
		(size between: 1 and: 30) ifFalse: [ TolkException cellUnderflow ].
		anycast := next value: size ].
	size := kind = 2 ifTrue: [ 256 ] ifFalse: [ (next value: 9) bits ].
	parts := { kind. anycast. next value: (kind = 2 ifTrue: [
		8 ] ifFalse: [ 32 ]). next value: size }.
	parts at: 3 put: (parts third preloadInt: parts third length).
	^ aBlock value: rest value: parts
]

{ #category : 'private' }
TolkSlice >> readStandardAddress: aBlock [
	"An anycast prefix replaces the first bits of the account."

	^ self readAddress: [ :rest :parts |
		| anycast |
		rest expectEnd.
		(parts size = 4 and: [ parts last length = 256 ]) ifFalse: [ TolkException cellUnderflow ].
		anycast := parts second ifNil: [ self firstBits: 0 ].
		aBlock
			value: parts third
			value:
				anycast bits << (256 - anycast length) + (parts last skipBits:
					anycast length) bits ]
]

{ #category : 'private' }
TolkSlice >> prefix [
	^ 'x'
]
