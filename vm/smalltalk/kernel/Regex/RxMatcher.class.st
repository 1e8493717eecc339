"
A regular expression, with the groups of its last match. PCRE2 does the matching, so its syntax
works as well as Pharo's. Subexpression 1 is the whole match.
"
Class {
	#name : 'RxMatcher',
	#superclass : 'Object',
	#instVars : [ 'pattern', 'flags', 'subject', 'offset', 'indexes' ],
	#classVars : [ 'Translations' ],
	#package : 'Regex'
}

{ #category : 'instance creation' }
RxMatcher class >> forString: aString [
	^ self forString: aString ignoreCase: false
]

{ #category : 'instance creation' }
RxMatcher class >> forString: aString ignoreCase: aBoolean [
	^ self new setPattern: aString flags: aBoolean asBit
]

{ #category : 'matching' }
RxMatcher >> matches: aString [
	^ self find: aString flags: 6
]

{ #category : 'matching' }
RxMatcher >> matchesPrefix: aString [
	^ self find: aString flags: 2
]

{ #category : 'matching' }
RxMatcher >> search: aString [
	^ self find: aString flags: 0
]

{ #category : 'matching' }
RxMatcher >> matchesStream: aStream [
	^ self find: aStream inStreamWithFlags: 6
]

{ #category : 'matching' }
RxMatcher >> searchStream: aStream [
	^ self find: aStream inStreamWithFlags: 0
]

{ #category : 'matching' }
RxMatcher >> lastResult [
	^ indexes notNil
]

{ #category : 'matching' }
RxMatcher >> matchesStreamPrefix: aStream [
	^ self find: aStream inStreamWithFlags: 2
]

{ #category : 'matching' }
RxMatcher >> matchesOnStream: aStream collect: aBlock [
	^ self matchesIn: aStream upToEnd collect: aBlock
]

{ #category : 'subexpressions' }
RxMatcher >> subexpressionCount [
	^ indexes ifNil: [ 0 ] ifNotNil: [ indexes size // 2 ]
]

{ #category : 'subexpressions' }
RxMatcher >> subexpression: index [
	^ indexes ifNotNil: [
		(indexes at: index * 2 - 1) ifNotNil: [ :first |
			subject copyFrom: first to: (indexes at: index * 2) ] ]
]

{ #category : 'subexpressions' }
RxMatcher >> subexpressions: index [
	^ (self subexpression: index) ifNil: [ #() ] ifNotNil: [ :text | { text } ]
]

{ #category : 'subexpressions' }
RxMatcher >> subBeginning: index [
	"The positions before it, as of a stream. There is one at most: that of its last match."

	^ (self subexpressions: index) collect: [ :each | offset + (indexes at: index * 2 - 1) - 1 ]
]

{ #category : 'subexpressions' }
RxMatcher >> subEnd: index [
	^ (self subexpressions: index) collect: [ :each | offset + (indexes at: index * 2) ]
]

{ #category : 'enumerating' }
RxMatcher >> matchesIn: aString [
	^ self matchesIn: aString collect: [ :each | each ]
]

{ #category : 'enumerating' }
RxMatcher >> matchesIn: aString do: aBlock [
	self matchesIn: aString collect: aBlock
]

{ #category : 'enumerating' }
RxMatcher >> matchesIn: aString collect: aBlock [
	^ self rangesIn: aString collect: [ :first :last |
		aBlock value: (aString copyFrom: first to: last) ]
]

{ #category : 'enumerating' }
RxMatcher >> matchingRangesIn: aStringOrStream [
	^ self
		rangesIn: (aStringOrStream isStream
			ifTrue: [ aStringOrStream upToEnd ]
			ifFalse: [ aStringOrStream ])
		collect: [ :first :last | first to: last ]
]

{ #category : 'enumerating' }
RxMatcher >> copy: aString replacingMatchesWith: replacement [
	^ self copy: aString translatingMatchesUsing: [ :each | replacement ]
]

{ #category : 'enumerating' }
RxMatcher >> copy: aString translatingMatchesUsing: aBlock [
	^ String streamContents: [ :stream |
		| start |
		start := 1.
		self rangesIn: aString collect: [ :first :last |
			stream
				nextPutAll: (aString copyFrom: start to: first - 1);
				nextPutAll: (aBlock value: (aString copyFrom: first to: last)).
			start := last + 1 ].
		stream nextPutAll: (aString allButFirst: start - 1) ]
]

{ #category : 'enumerating' }
RxMatcher >> split: aString indicesDo: aBlock [
	| start |
	start := 1.
	self rangesIn: aString collect: [ :first :last |
		first <= last ifTrue: [
			aBlock value: start value: first - 1.
			start := last + 1 ] ].
	aBlock value: start value: aString size
]

{ #category : 'enumerating' }
RxMatcher >> matchesOnStream: aStream [
	^ self matchesIn: aStream upToEnd
]

{ #category : 'enumerating' }
RxMatcher >> matchesOnStream: aStream do: aBlock [
	self matchesIn: aStream upToEnd do: aBlock
]

{ #category : 'converting' }
RxMatcher >> asRegex [
	^ self
]

{ #category : 'private' }
RxMatcher >> setPattern: aString flags: anInteger [
	"Programs often give the same pattern as a String again and again."

	| slot known |
	flags := anInteger.
	Translations ifNil: [ Translations := Array new: 31 ].
	slot := aString hash \\ Translations size + 1.
	known := Translations at: slot.
	(known notNil and: [ known key = aString ]) ifFalse: [
		known := Translations at: slot put: aString copy -> (self checkedTranslationOf: aString) ].
	pattern := known value
]

{ #category : 'private' }
RxMatcher >> translate: aStream [
	"Only Pharo has \< and \> for the ends of a word, and predicates such as :isDigit:."

	^ String streamContents: [ :out |
		aStream do: [ :each |
			each == $[
				ifTrue: [
					out nextPut: each.
					self copySetFrom: aStream to: out ]
				ifFalse: [ out nextPutAll: (self translate: each then: aStream) ] ] ]
]

{ #category : 'private' }
RxMatcher >> translate: aCharacter then: aStream [
	| next |
	aCharacter == $: ifTrue: [
		#('isDigit:' '\d' 'isLetter:' '\pL' 'isAlphaNumeric:' '[\pL\d]' 'isUppercase:' '\p{Lu}'
			'isLowercase:' '\p{Ll}' 'isSeparator:' '\s' 'isVowel:' '[aeiouAEIOU]')
			pairsDo: [ :name :class |
				(aStream nextMatchAll: name) ifTrue: [ ^ class ].
				(aStream nextMatchAll: '^' , name) ifTrue: [ ^ '(?:(?!' , class , ').)' ] ] ].
	(aCharacter == $\ and: [ aStream atEnd not ]) ifFalse: [ ^ aCharacter asString ].
	next := aStream next.
	next == $< ifTrue: [ ^ '\b(?=\w)' ].
	^ next == $> ifTrue: [ '\b(?<=\w)' ] ifFalse: [ String with: $\ with: next ]
]

{ #category : 'private' }
RxMatcher >> copySetFrom: aStream to: out [
	#($^ $]) do: [ :each | (aStream peekFor: each) ifTrue: [ out nextPut: each ] ].
	aStream do: [ :each |
		out nextPut: each.
		each == $] ifTrue: [ ^ self ].
		each == $\ ifTrue: [ out nextPutAll: (aStream next: 1) ].
		(each == $[ and: [ aStream peek == $: ]) ifTrue: [
			out nextPutAll: (aStream upTo: $]); nextPut: $] ] ]
]

{ #category : 'private' }
RxMatcher >> matchesOf: aString flags: anchors atMost: count [
	"Among the flags, 1 ignores case, 2 anchors at the start and 4 at the end."

	| result |
	result := self match: pattern in: aString asWideString flags: flags + anchors atMost: count.
	^ result isString ifTrue: [ RegexError signal: result ] ifFalse: [ result ]
]

{ #category : 'private' }
RxMatcher >> find: aString flags: anchors [
	subject := aString.
	offset := 0.
	indexes := (self matchesOf: aString flags: anchors atMost: 1) at: 1 ifAbsent: [ nil ].
	^ indexes notNil
]

{ #category : 'private' }
RxMatcher >> rangesIn: aString collect: aBlock [
	^ (self matchesOf: aString flags: 0 atMost: SmallInteger maxVal) asOrderedCollection
		collect: [ :each |
			subject := aString.
			offset := 0.
			indexes := each.
			aBlock value: each first value: each second ]
]

{ #category : 'private' }
RxMatcher >> match: aPattern in: aWideString flags: anInteger atMost: count [
	<primitive: 655>
	^ OutOfMemory signal: 'the heap has no room for the matches'
]

{ #category : 'private' }
RxMatcher >> find: aStream inStreamWithFlags: anchors [
	"A stream on a String is left after the match."

	| start |
	start := aStream position.
	(self find: aStream upToEnd flags: anchors) ifFalse: [ ^ false ].
	offset := start.
	(aStream isKindOf: PositionableStream) ifTrue: [ aStream position: (self subEnd: 1) first ].
	^ true
]

{ #category : 'private' }
RxMatcher >> checkedTranslationOf: aString [
	"In Pharo an empty pattern matches only at the end."

	| translation problem |
	translation := (self translate: (aString ifEmpty: [ '\z' ]) readStream) asWideString.
	problem := self match: translation in: WideString new flags: flags atMost: 0.
	problem isString ifTrue: [ RegexSyntaxError signal: problem , ' in ' , aString printString ].
	^ translation
]
