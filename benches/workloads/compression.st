"
A whole program: it compresses 2,000 bytes by Lempel-Ziv-Welch and expands them again.
"
Class {
	#name : 'Compression',
	#superclass : 'Object',
	#package : 'Workloads'
}

{ #category : 'benchmarks' }
Compression >> benchRoundTrip [
	| bytes |
	bytes := ((1 to: 2000) collect: [ :each | each * each // 7 \\ 9 + 65 ]) asByteArray.
	[ self expand: (self compress: bytes) ] benchFor: 200 milliSeconds expecting: bytes
]

{ #category : 'private' }
Compression >> compress: bytes [
	"The table maps a code and the byte after it to the code of the longer phrase."

	| table codes phrase |
	table := Dictionary new.
	codes := OrderedCollection new.
	phrase := bytes first.
	2 to: bytes size do: [ :index |
		| key |
		key := phrase * 256 + (bytes at: index).
		phrase := table at: key ifAbsent: [
			codes add: phrase.
			table at: key put: 256 + table size.
			bytes at: index ] ].
	^ codes add: phrase; yourself
]

{ #category : 'private' }
Compression >> expand: codes [
	| phrases previous |
	phrases := ((0 to: 255) collect: [ :each | ByteArray with: each ]) asOrderedCollection.
	^ ByteArray streamContents: [ :stream |
		codes do: [ :code |
			| phrase |
			phrase := code < phrases size
				ifTrue: [ phrases at: code + 1 ]
				ifFalse: [ previous copyWith: previous first ].
			previous ifNotNil: [ phrases add: (previous copyWith: phrase first) ].
			stream nextPutAll: phrase.
			previous := phrase ] ]
]
