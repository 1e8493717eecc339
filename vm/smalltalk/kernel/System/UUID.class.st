"
A random identifier of 128 bits, version 4.
"
Class {
	#name : 'UUID',
	#superclass : 'ByteArray',
	#package : 'System'
}

{ #category : 'instance creation' }
UUID class >> new [
	| uuid |
	uuid := self
		withAll: ('/dev/urandom' asFileReference binaryReadStreamDo: [ :stream |
			stream next: 16 ]).
	uuid at: 7 put: (uuid at: 7) \\ 16 + 16r40.
	uuid at: 9 put: (uuid at: 9) \\ 64 + 16r80.
	^ uuid
]

{ #category : 'instance creation' }
UUID class >> nilUUID [
	^ self new: 16
]

{ #category : 'instance creation' }
UUID class >> fromString: aString [
	| uuid |
	uuid := self readHexFrom: (aString copyWithout: $-).
	^ uuid size = 16
		ifTrue: [ uuid ]
		ifFalse: [ self error: aString printString , ' is not a UUID' ]
]

{ #category : 'testing' }
UUID >> isNilUUID [
	^ self allSatisfy: [ :each | each = 0 ]
]

{ #category : 'converting' }
UUID >> asString [
	| digits |
	digits := self hex.
	^ '-'
		join: (#(0 8 12 16 20 32) overlappingPairsCollect: [ :before :last |
			digits copyFrom: before + 1 to: last ])
]

{ #category : 'converting' }
UUID >> asString36 [
	^ (self reversed asInteger printString: 36) asLowercase
]

{ #category : 'printing' }
UUID >> printOn: aStream [
	aStream nextPutAll: self asString
]
