Extension { #name : 'Integer' }

{ #category : '*Tolk' }
Integer >> tolkAdd: other [
	<primitive: 800>
	^ self tolkOverflowWith: other
]

{ #category : '*Tolk' }
Integer >> tolkSubtract: other [
	<primitive: 801>
	^ self tolkOverflowWith: other
]

{ #category : '*Tolk' }
Integer >> tolkMultiply: other [
	<primitive: 802>
	^ self tolkOverflowWith: other
]

{ #category : '*Tolk' }
Integer >> tolkDivide: other [
	<primitive: 803>
	^ self tolkOverflowWith: other
]

{ #category : '*Tolk' }
Integer >> tolkModulo: other [
	<primitive: 11>
	^ self tolkOverflowWith: other
]

{ #category : '*Tolk' }
Integer >> tolkShiftLeft: count [
	<primitive: 804>
	^ self tolkOverflowWith: (count tolkBetween: 0 and: 1023)
]

{ #category : '*Tolk' }
Integer >> tolkShiftRight: count [
	<primitive: 805>
	^ self tolkOverflowWith: (count tolkBetween: 0 and: 1023)
]

{ #category : '*Tolk' }
Integer >> tolkAnd: other [
	<primitive: 14>
	^ TolkException wrongType
]

{ #category : '*Tolk' }
Integer >> tolkOr: other [
	<primitive: 15>
	^ TolkException wrongType
]

{ #category : '*Tolk' }
Integer >> tolkXor: other [
	<primitive: 16>
	^ TolkException wrongType
]

{ #category : '*Tolk' }
Integer >> tolkLess: other [
	<primitive: 3>
	^ TolkException wrongType
]

{ #category : '*Tolk' }
Integer >> tolkGreater: other [
	<primitive: 4>
	^ TolkException wrongType
]

{ #category : '*Tolk' }
Integer >> tolkLessEqual: other [
	<primitive: 5>
	^ TolkException wrongType
]

{ #category : '*Tolk' }
Integer >> tolkGreaterEqual: other [
	<primitive: 6>
	^ TolkException wrongType
]

{ #category : '*Tolk' }
Integer >> tolkEqual: other [
	<primitive: 7>
	^ TolkException wrongType
]

{ #category : '*Tolk' }
Integer >> tolkNotEqual: other [
	<primitive: 8>
	^ TolkException wrongType
]

{ #category : '*Tolk' }
Integer >> tolkDivideRounded: other [
	^ self * 2 + other tolkInteger tolkDivide: other * 2
]

{ #category : '*Tolk' }
Integer >> tolkDivideCeiling: other [
	^ self + other tolkInteger - other sign tolkDivide: other
]

{ #category : '*Tolk' }
Integer >> tolkShiftRounded: count [
	^ self tolkDivideRounded: 1 << (count tolkBetween: 0 and: 256)
]

{ #category : '*Tolk' }
Integer >> tolkShiftCeiling: count [
	^ self tolkDivideCeiling: 1 << (count tolkBetween: 0 and: 256)
]

{ #category : '*Tolk' }
Integer >> tolkCompare: other [
	(self tolkLess: other) ifTrue: [ ^ -1 ].
	^ self = other ifTrue: [ 0 ] ifFalse: [ 1 ]
]

{ #category : '*Tolk' }
Integer >> tolkMin: other [
	^ (self tolkLess: other) ifTrue: [ self ] ifFalse: [ other ]
]

{ #category : '*Tolk' }
Integer >> tolkMax: other [
	^ (self tolkLess: other) ifTrue: [ other ] ifFalse: [ self ]
]

{ #category : '*Tolk' }
Integer >> tolkAbs [
	^ self < 0 ifTrue: [ 0 tolkSubtract: self ] ifFalse: [ self ]
]

{ #category : '*Tolk' }
Integer >> tolkWideProduct: other [
	"Only a division may follow, since the product need not fit in 257 bits."

	^ self * other tolkInteger
]

{ #category : '*Tolk' }
Integer >> tolkInteger [
	"Any other value fails to understand this, which is Tolk's type error."

	^ self
]

{ #category : '*Tolk' }
Integer >> tolkBetween: least and: most [
	^ (self between: least and: most) ifTrue: [ self ] ifFalse: [ TolkException outOfRange ]
]

{ #category : '*Tolk' }
Integer >> tolkRepeatCount [
	^ self tolkBetween: -16r80000000 and: 16r7FFFFFFF
]

{ #category : '*Tolk' }
Integer >> tolkThrow: argument [
	^ TolkException throw: (self tolkBetween: 0 and: 16rFFFF) with: argument
]

{ #category : '*Tolk' }
Integer >> tolkOverflowWith: other [
	other tolkInteger.
	^ TolkException overflow
]

{ #category : '*Tolk' }
Integer >> tolkPrintOn: aStream [
	aStream print: self
]
