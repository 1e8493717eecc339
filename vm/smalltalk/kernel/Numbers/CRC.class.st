"
Cyclic redundancy checks of bytes: CRC-16/ARC, and the CRC-32 of zip files.
"
Class {
	#name : 'CRC',
	#superclass : 'Object',
	#package : 'Numbers'
}

{ #category : 'checksums' }
CRC class >> crc16FromCollection: bytes [
	^ self remainderOf: bytes polynomial: 16rA001 startingWith: 0
]

{ #category : 'checksums' }
CRC class >> crc32FromCollection: bytes [
	^ (self remainderOf: bytes polynomial: 16rEDB88320 startingWith: 16rFFFFFFFF) bitInvert32
]

{ #category : 'private' }
CRC class >> remainderOf: bytes polynomial: polynomial startingWith: initial [
	| remainder |
	remainder := initial.
	bytes do: [ :each |
		remainder := remainder bitXor: each asInteger.
		1 to: 8 do: [ :bit |
			remainder := remainder >> 1 bitXor: (remainder bitAnd: 1) * polynomial ] ].
	^ remainder
]
