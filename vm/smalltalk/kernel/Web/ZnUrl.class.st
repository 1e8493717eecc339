"
A URL in its parts, without their escapes. A last segment #/ stands for a closing slash. Facet has
no
network, so nothing can be fetched from one.
"
Class {
	#name : 'ZnUrl',
	#superclass : 'Object',
	#instVars : [
		'scheme', 'username', 'password', 'host', 'port', 'segments', 'query', 'fragment' ],
	#package : 'Web'
}

{ #category : 'instance creation' }
ZnUrl class >> fromString: aString [
	^ self new parseFrom: aString
]

{ #category : 'instance creation' }
ZnUrl class >> fromString: aString defaultScheme: aSymbol [
	| url |
	url := self fromString: aString.
	^ url hasScheme ifTrue: [ url ] ifFalse: [ self fromString: aSymbol , '://' , aString ]
]

{ #category : 'instance creation' }
ZnUrl class >> defaultPortForScheme: aSymbol [
	^ (Dictionary newFromPairs: #(http 80 ws 80 https 443 wss 443)) at: aSymbol ifAbsent: [ nil ]
]

{ #category : 'accessing' }
ZnUrl >> scheme [
	^ scheme
]

{ #category : 'accessing' }
ZnUrl >> scheme: aString [
	scheme := aString ifNotNil: [ aString asLowercase asSymbol ]
]

{ #category : 'accessing' }
ZnUrl >> username [
	^ username
]

{ #category : 'accessing' }
ZnUrl >> username: aString [
	username := aString
]

{ #category : 'accessing' }
ZnUrl >> password [
	^ password
]

{ #category : 'accessing' }
ZnUrl >> password: aString [
	password := aString
]

{ #category : 'accessing' }
ZnUrl >> host [
	^ host
]

{ #category : 'accessing' }
ZnUrl >> host: aString [
	host := aString ifNotNil: [ aString asLowercase ]
]

{ #category : 'accessing' }
ZnUrl >> port [
	^ port
]

{ #category : 'accessing' }
ZnUrl >> port: anInteger [
	port := anInteger
]

{ #category : 'accessing' }
ZnUrl >> portOrDefault [
	^ port ifNil: [ self class defaultPortForScheme: (scheme ifNil: [ #http ]) ]
]

{ #category : 'accessing' }
ZnUrl >> authority [
	^ (host ifNil: [ '' ]) , (port ifNil: [ '' ] ifNotNil: [ ':' , port printString ])
]

{ #category : 'accessing' }
ZnUrl >> fragment [
	^ fragment
]

{ #category : 'accessing' }
ZnUrl >> fragment: aString [
	fragment := aString
]

{ #category : 'path' }
ZnUrl >> segments [
	^ segments
]

{ #category : 'path' }
ZnUrl >> segments: aCollection [
	segments := aCollection ifNotNil: [ aCollection asOrderedCollection ]
]

{ #category : 'path' }
ZnUrl >> pathSegments [
	^ segments ifNil: [ #() ]
]

{ #category : 'path' }
ZnUrl >> firstPathSegment [
	^ self hasPath ifTrue: [ segments first ]
]

{ #category : 'path' }
ZnUrl >> lastPathSegment [
	^ self hasPath ifTrue: [ segments last ]
]

{ #category : 'path' }
ZnUrl >> path [
	^ '/' join: (self pathSegments collect: [ :each | each == #/ ifTrue: [ '' ] ifFalse: [ each ] ])
]

{ #category : 'path' }
ZnUrl >> directory [
	^ self hasPath ifTrue: [ '/' join: segments allButLast ] ifFalse: [ '' ]
]

{ #category : 'path' }
ZnUrl >> file [
	^ self isFilePath ifTrue: [ segments last ] ifFalse: [ '' ]
]

{ #category : 'path' }
ZnUrl >> addPathSegment: aString [
	segments ifNil: [ segments := OrderedCollection new ].
	self lastPathSegment == #/ ifTrue: [ segments removeLast ].
	aString = '..' ifTrue: [ ^ self removeLastPathSegment ].
	aString = '.' ifFalse: [ segments addLast: (aString = '/' ifTrue: [ #/ ] ifFalse: [ aString ]) ]
]

{ #category : 'path' }
ZnUrl >> addPathSegments: aCollection [
	aCollection do: [ :each | self addPathSegment: each ]
]

{ #category : 'path' }
ZnUrl >> removeLastPathSegment [
	self hasPath ifTrue: [ segments removeLast ]
]

{ #category : 'path' }
ZnUrl >> closePath [
	self addPathSegment: #/
]

{ #category : 'path' }
ZnUrl >> clearPath [
	segments := nil
]

{ #category : 'query' }
ZnUrl >> query [
	^ query
]

{ #category : 'query' }
ZnUrl >> query: aDictionary [
	query := aDictionary
]

{ #category : 'query' }
ZnUrl >> queryKeys [
	^ query ifNil: [ #() ] ifNotNil: [ query keys ]
]

{ #category : 'query' }
ZnUrl >> queryAt: key [
	^ self queryAt: key ifAbsent: [ KeyNotFound signalFor: key ]
]

{ #category : 'query' }
ZnUrl >> queryAt: key ifAbsent: aBlock [
	^ query ifNil: [ aBlock value ] ifNotNil: [ query at: key asString ifAbsent: aBlock ]
]

{ #category : 'query' }
ZnUrl >> queryAt: key ifPresent: aBlock [
	^ aBlock cull: (self queryAt: key ifAbsent: [ ^ nil ])
]

{ #category : 'query' }
ZnUrl >> queryAt: key put: value [
	query ifNil: [ query := Dictionary new ].
	^ query
		at: key asString
		put: ((value isNil or: [ value isArray ]) ifTrue: [ value ] ifFalse: [ value asString ])
]

{ #category : 'query' }
ZnUrl >> queryAt: key add: value [
	"A key that has several values has an Array of them."

	| old |
	old := self queryAt: key ifAbsent: [ ^ self queryAt: key put: value ].
	^ self queryAt: key put: ((old isArray ifTrue: [ old ] ifFalse: [ { old } ]) copyWith: value)
]

{ #category : 'query' }
ZnUrl >> queryDo: aBlock [
	query ifNil: [ ^ self ].
	query keysAndValuesDo: [ :key :values |
		(values isArray ifTrue: [ values ] ifFalse: [ { values } ]) do: [ :each |
			aBlock value: key value: each ] ]
]

{ #category : 'query' }
ZnUrl >> queryRemoveKey: key [
	query ifNotNil: [ query removeKey: key asString ifAbsent: [ nil ] ]
]

{ #category : 'query' }
ZnUrl >> queryRemoveAll [
	query := nil
]

{ #category : 'testing' }
ZnUrl >> hasScheme [
	^ scheme notNil
]

{ #category : 'testing' }
ZnUrl >> hasHost [
	^ host notNil
]

{ #category : 'testing' }
ZnUrl >> hasPort [
	^ port notNil
]

{ #category : 'testing' }
ZnUrl >> hasUsername [
	^ username notNil
]

{ #category : 'testing' }
ZnUrl >> hasPassword [
	^ password notNil
]

{ #category : 'testing' }
ZnUrl >> hasPath [
	^ segments isEmptyOrNil not
]

{ #category : 'testing' }
ZnUrl >> hasQuery [
	^ query isEmptyOrNil not
]

{ #category : 'testing' }
ZnUrl >> hasFragment [
	^ fragment notNil
]

{ #category : 'testing' }
ZnUrl >> isAbsolute [
	^ self hasScheme and: [ self hasHost ]
]

{ #category : 'testing' }
ZnUrl >> isRelative [
	^ self isAbsolute not
]

{ #category : 'testing' }
ZnUrl >> isFile [
	^ scheme == #file
]

{ #category : 'testing' }
ZnUrl >> isHttp [
	^ scheme == #http
]

{ #category : 'testing' }
ZnUrl >> isHttps [
	^ scheme == #https
]

{ #category : 'testing' }
ZnUrl >> isFilePath [
	^ self hasPath and: [ segments last ~~ #/ ]
]

{ #category : 'testing' }
ZnUrl >> isDirectoryPath [
	^ self isFilePath not
]

{ #category : 'testing' }
ZnUrl >> isSlash [
	^ self path isEmpty
]

{ #category : 'deriving' }
ZnUrl >> / aStringOrSegments [
	^ self copy addPathSegments:
		((aStringOrSegments isCollection and: [ aStringOrSegments isString not ])
			ifTrue: [ aStringOrSegments ]
			ifFalse: [ aStringOrSegments asString substrings: '/' ])
]

{ #category : 'deriving' }
ZnUrl >> ? anAssociation [
	^ self copy queryAt: anAssociation key add: anAssociation value; yourself
]

{ #category : 'deriving' }
ZnUrl >> & anAssociation [
	^ self ? anAssociation
]

{ #category : 'deriving' }
ZnUrl >> + aReference [
	^ self withRelativeReference: aReference
]

{ #category : 'deriving' }
ZnUrl >> withRelativeReference: aReference [
	| text other result |
	text := aReference asString.
	other := self class fromString: text.
	other hasScheme ifTrue: [ ^ other ].
	other hasHost ifTrue: [ ^ other scheme: scheme ].
	result := self copy fragment: other fragment.
	text := (text copyUpTo: $#) copyUpTo: $?.
	(text notEmpty or: [ other hasQuery ]) ifTrue: [ result query: other query ].
	text ifEmpty: [ ^ result ].
	text first == $/ ifTrue: [ result clearPath ] ifFalse: [ result removeLastPathSegment ].
	^ result parsePath: text
]

{ #category : 'deriving' }
ZnUrl >> asRelativeUrl [
	^ self copy scheme: nil; username: nil; password: nil; host: nil; port: nil
]

{ #category : 'deriving' }
ZnUrl >> postCopy [
	segments := segments copy.
	query := query copy
]

{ #category : 'comparing' }
ZnUrl >> = anObject [
	^ self class == anObject class and: [ self printString = anObject printString ]
]

{ #category : 'comparing' }
ZnUrl >> hash [
	^ self printString hash
]

{ #category : 'converting' }
ZnUrl >> asUrl [
	^ self
]

{ #category : 'converting' }
ZnUrl >> asZnUrl [
	^ self
]

{ #category : 'converting' }
ZnUrl >> asFileReference [
	self isFile ifFalse: [ ^ self error: self printString , ' is not the URL of a file' ].
	^ ('/' , self path) asFileReference
]

{ #category : 'printing' }
ZnUrl >> printOn: aStream [
	scheme ifNotNil: [ aStream nextPutAll: scheme; nextPut: $: ].
	(self hasScheme and: [ self hasHost not and: [ self isFile not ] ]) ifTrue: [
		^ self printPathQueryFragmentOn: aStream afterSlash: false ].
	(self hasScheme or: [ self hasHost ]) ifTrue: [ aStream nextPutAll: '//' ].
	username ifNotNil: [
		aStream nextPutAll: username urlEncoded.
		password ifNotNil: [ aStream nextPut: $:; nextPutAll: password urlEncoded ].
		aStream nextPut: $@ ].
	aStream nextPutAll: self authority.
	self printPathQueryFragmentOn: aStream
]

{ #category : 'printing' }
ZnUrl >> printPathQueryFragmentOn: aStream [
	self printPathQueryFragmentOn: aStream afterSlash: true
]

{ #category : 'printing' }
ZnUrl >> pathQueryFragmentPrintString [
	^ String streamContents: [ :stream | self printPathQueryFragmentOn: stream ]
]

{ #category : 'printing' }
ZnUrl >> pathPrintString [
	^ self copy queryRemoveAll fragment: nil; pathQueryFragmentPrintString
]

{ #category : 'private' }
ZnUrl >> printPathQueryFragmentOn: aStream afterSlash: hasSlash [
	| separator |
	hasSlash ifTrue: [ aStream nextPut: $/ ].
	self pathSegments
		do: [ :each | each == #/ ifFalse: [
			self encode: each except: '!$&''()*+,;=:@' on: aStream ] ]
		separatedBy: [ aStream nextPut: $/ ].
	separator := $?.
	self queryDo: [ :key :value |
		aStream nextPut: separator.
		separator := $&.
		self encode: key except: '!$''()*,;:@/?' on: aStream.
		value ifNotNil: [
			aStream nextPut: $=.
			self encode: value except: '!$''()*,;:@/?' on: aStream ] ].
	fragment ifNil: [ ^ self ].
	aStream nextPut: $#.
	self encode: fragment except: '!$&''()*+,;=:@/?' on: aStream
]

{ #category : 'private' }
ZnUrl >> encode: aString except: safeCharacters on: aStream [
	aString do: [ :each |
		(safeCharacters includes: each)
			ifTrue: [ aStream nextPut: each ]
			ifFalse: [ aStream nextPutAll: each asString urlEncoded ] ]
]

{ #category : 'private' }
ZnUrl >> parseFrom: aString [
	| form |
	form := '(?:([a-zA-Z][-+.\w]*):)?(?://([^/?#]*))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?' asRegex.
	form matches: aString.
	self scheme: (form subexpression: 2).
	(form subexpression: 3) ifNotNil: [ :text | self parseAuthority: text ].
	self parsePath: (form subexpression: 4).
	((form subexpression: 5) ifNil: [ '' ]) splitOn: $& do: [ :each | self parseQueryField: each ].
	fragment := (form subexpression: 6) ifNotNil: [ :text | text urlDecoded ]
]

{ #category : 'private' }
ZnUrl >> parseAuthority: aString [
	| form |
	form := '(?:([^:@]*)(?::([^@]*))?@)?(\[.*\]|[^:]+)?(?::(\d+)?)?' asRegex.
	(form matches: aString) ifFalse: [
		^ self error: aString printString , ' is not a host and port' ].
	username := (form subexpression: 2) ifNotNil: [ :text | text urlDecoded ].
	password := (form subexpression: 3) ifNotNil: [ :text | text urlDecoded ].
	self host: (form subexpression: 4).
	port := (form subexpression: 5) ifNotNil: [ :text | text asNumber ]
]

{ #category : 'private' }
ZnUrl >> parsePath: aString [
	(aString substrings: '/') do: [ :each | self addPathSegment: each urlDecoded ].
	(self hasPath and: [
		#('' '.' '..') includes: (aString splitOn: $/) last ]) ifTrue: [ self closePath ]
]

{ #category : 'private' }
ZnUrl >> parseQueryField: aString [
	| decoder |
	aString ifEmpty: [ ^ self ].
	decoder := ZnPercentEncoder new.
	self
		queryAt: (decoder decode: (aString copyUpTo: $=))
		add: ((aString includes: $=) ifTrue: [ decoder decode: (aString copyAfter: $=) ])
]
