"
A media type, such as text/plain;charset=utf-8. Its parameters do not count for equality.
"
Class {
	#name : 'ZnMimeType',
	#superclass : 'Object',
	#instVars : [ 'main', 'sub', 'parameters' ],
	#package : 'Web'
}

{ #category : 'instance creation' }
ZnMimeType class >> main: mainType sub: subType [
	^ self new main: mainType; sub: subType
]

{ #category : 'instance creation' }
ZnMimeType class >> fromString: aString [
	| parts type |
	parts := (aString splitOn: $;) collect: [ :each | each trimBoth ].
	type := self main: (parts first copyUpTo: $/) sub: (parts first copyAfter: $/).
	parts allButFirstDo: [ :each |
		type parameterAt: (each copyUpTo: $=) put: (each copyAfter: $=) withoutQuoting ].
	^ type
]

{ #category : 'constants' }
ZnMimeType class >> any [
	^ self fromString: '*/*'
]

{ #category : 'constants' }
ZnMimeType class >> default [
	^ self applicationOctetStream
]

{ #category : 'constants' }
ZnMimeType class >> applicationOctetStream [
	^ self fromString: 'application/octet-stream'
]

{ #category : 'constants' }
ZnMimeType class >> applicationJson [
	^ self fromString: 'application/json'
]

{ #category : 'constants' }
ZnMimeType class >> applicationXml [
	^ self fromString: 'application/xml'
]

{ #category : 'constants' }
ZnMimeType class >> textPlain [
	^ self fromString: 'text/plain;charset=utf-8'
]

{ #category : 'constants' }
ZnMimeType class >> textHtml [
	^ self fromString: 'text/html;charset=utf-8'
]

{ #category : 'accessing' }
ZnMimeType >> initialize [
	parameters := Dictionary new
]

{ #category : 'accessing' }
ZnMimeType >> main [
	^ main
]

{ #category : 'accessing' }
ZnMimeType >> main: aString [
	main := aString asLowercase
]

{ #category : 'accessing' }
ZnMimeType >> sub [
	^ sub
]

{ #category : 'accessing' }
ZnMimeType >> sub: aString [
	sub := aString asLowercase
]

{ #category : 'accessing' }
ZnMimeType >> parameters [
	^ parameters
]

{ #category : 'accessing' }
ZnMimeType >> parameterAt: key [
	^ parameters at: key
]

{ #category : 'accessing' }
ZnMimeType >> parameterAt: key ifAbsent: aBlock [
	^ parameters at: key ifAbsent: aBlock
]

{ #category : 'accessing' }
ZnMimeType >> parameterAt: key put: aString [
	^ parameters at: key put: aString
]

{ #category : 'accessing' }
ZnMimeType >> charSet [
	^ self parameterAt: 'charset' ifAbsent: [ nil ]
]

{ #category : 'accessing' }
ZnMimeType >> charSet: aString [
	self parameterAt: 'charset' put: aString
]

{ #category : 'comparing' }
ZnMimeType >> = anObject [
	^ self class == anObject class and: [ main = anObject main and: [ sub = anObject sub ] ]
]

{ #category : 'comparing' }
ZnMimeType >> hash [
	^ main hash bitXor: sub hash
]

{ #category : 'comparing' }
ZnMimeType >> matches: aMimeType [
	| other |
	other := aMimeType asZnMimeType.
	^ other main = '*' or: [ main = other main and: [ other sub = '*' or: [ sub = other sub ] ] ]
]

{ #category : 'copying' }
ZnMimeType >> postCopy [
	parameters := parameters copy
]

{ #category : 'converting' }
ZnMimeType >> asZnMimeType [
	^ self
]

{ #category : 'printing' }
ZnMimeType >> printOn: aStream [
	aStream nextPutAll: main; nextPut: $/; nextPutAll: sub.
	parameters keysAndValuesDo: [ :key :value |
		aStream nextPut: $;; nextPutAll: key; nextPut: $=; nextPutAll: value ]
]
