"
A Tolk cell in the making. Each store answers a new builder.
"
Class {
	#name : 'TolkBuilder',
	#superclass : 'TolkData',
	#package : 'Tolk'
}

{ #category : 'instance creation' }
TolkBuilder class >> empty [
	^ self bits: 0 length: 0 references: #()
]

{ #category : 'accessing' }
TolkBuilder >> builderBits [
	^ length
]

{ #category : 'accessing' }
TolkBuilder >> builderReferences [
	^ references size
]

{ #category : 'accessing' }
TolkBuilder >> builderDepth [
	^ self depth
]

{ #category : 'storing' }
TolkBuilder >> storeInt: anInteger width: width [
	| magnitude |
	self reserve: (width tolkBetween: 0 and: 257) references: 0.
	magnitude := anInteger tolkInteger < 0 ifTrue: [ anInteger bitInvert ] ifFalse: [ anInteger ].
	(anInteger = 0 or: [ magnitude highBit < width ]) ifFalse: [ TolkException outOfRange ].
	^ self append: (anInteger bitAnd: (1 << width) - 1) length: width references: #()
]

{ #category : 'storing' }
TolkBuilder >> storeUint: anInteger width: width [
	self reserve: (width tolkBetween: 0 and: 256) references: 0.
	^ self append: (anInteger tolkBetween: 0 and: (1 << width) - 1) length: width references: #()
]

{ #category : 'storing' }
TolkBuilder >> storeCoins: amount [
	| bytes |
	bytes := (amount tolkBetween: 0 and: (1 << 120) - 1) highBit + 7 // 8.
	^ self append: bytes << (bytes * 8) + amount length: bytes * 8 + 4 references: #()
]

{ #category : 'storing' }
TolkBuilder >> storeReference: aCell [
	^ self append: 0 length: 0 references: { aCell tolkCell }
]

{ #category : 'storing' }
TolkBuilder >> storeMaybeReference: aCell [
	aCell ifNil: [ ^ self append: 0 length: 1 references: #() ].
	^ self append: 1 length: 1 references: { aCell tolkCell }
]

{ #category : 'storing' }
TolkBuilder >> storeSlice: aSlice [
	^ self append: aSlice tolkSlice bits length: aSlice length references: aSlice references
]

{ #category : 'storing' }
TolkBuilder >> storeBuilder: other [
	^ self append: other tolkBuilder bits length: other length references: other references
]

{ #category : 'converting' }
TolkBuilder >> tolkBuilder [
	^ self
]

{ #category : 'converting' }
TolkBuilder >> endCell [
	| cell |
	cell := TolkCell bits: bits length: length references: references.
	^ cell cellDepth > 1024 ifTrue: [ TolkException cellOverflow ] ifFalse: [ cell ]
]

{ #category : 'private' }
TolkBuilder >> reserve: count references: cellCount [
	(length + count > 1023 or: [ references size + cellCount > 4 ]) ifTrue: [
		TolkException cellOverflow ]
]

{ #category : 'private' }
TolkBuilder >> append: moreBits length: count references: cells [
	self reserve: count references: cells size.
	^ TolkBuilder
		bits: bits << count + moreBits
		length: length + count
		references: (cells isEmpty ifTrue: [ references ] ifFalse: [ references , cells ])
]

{ #category : 'private' }
TolkBuilder >> prefix [
	^ 'builder'
]
