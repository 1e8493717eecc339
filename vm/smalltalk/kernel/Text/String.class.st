"
A sequence of Characters. A ByteString turns into a WideString when it is given a character that
needs it.
"
Class {
	#name : 'String',
	#superclass : 'ArrayedCollection',
	#package : 'Text'
}

{ #category : 'instance creation' }
String class >> new: size [
	^ (self == String ifTrue: [ ByteString ] ifFalse: [ self ]) basicNew: size
]

{ #category : 'instance creation' }
String class >> new: size withAll: aCharacter [
	^ aCharacter isOctetCharacter
		ifTrue: [ super new: size withAll: aCharacter ]
		ifFalse: [ (WideString new: size) atAllPut: aCharacter ]
]

{ #category : 'instance creation' }
String class >> withAll: aCollection [
	^ self new: aCollection size streamContents: [ :stream | stream nextPutAll: aCollection ]
]

{ #category : 'instance creation' }
String class >> fromString: aString [
	^ self withAll: aString
]

{ #category : 'instance creation' }
String class >> fromByteArray: aByteArray [
	^ aByteArray asString
]

{ #category : 'instance creation' }
String class >> value: codePoint [
	^ codePoint asCharacter asString
]

{ #category : 'instance creation' }
String class >> readFrom: aStringOrStream [
	"Read a quoted string."

	| stream |
	stream := aStringOrStream readStream.
	stream skipTo: $'.
	^ self streamContents: [ :text |
		[
			text nextPutAll: (stream upTo: $').
			stream peekFor: $' ] whileTrue: [ text nextPut: $' ] ]
]

{ #category : 'instance creation' }
String class >> loremIpsum [
	^ self loremIpsum: 445
]

{ #category : 'instance creation' }
String class >> loremIpsum: size [
	"Filler text."

	| filler |
	filler := 'Lorem ipsum dolor sit amet, consectetur adipiscing elit. '.
	^ (filler repeat: size // filler size + 1) first: size
]

{ #category : 'instance creation' }
String class >> stringHash: aString initialHash: initial [
	^ aString inject: initial into: [ :hash :each | (hash + each asInteger) hashMultiply ]
]

{ #category : 'constants' }
String class >> cr [
	^ Character cr asString
]

{ #category : 'constants' }
String class >> lf [
	^ Character lf asString
]

{ #category : 'constants' }
String class >> crlf [
	^ self cr , self lf
]

{ #category : 'constants' }
String class >> tab [
	^ Character tab asString
]

{ #category : 'constants' }
String class >> space [
	^ Character space asString
]

{ #category : 'constants' }
String class >> base64Alphabet [
	^ 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'
]

{ #category : 'searching' }
String class >> findFirstInString: aString inSet: aByteMap startingAt: start [
	"The map has 256 entries, of which those that are not 0 count."

	^ aString
		findFirst: [ :each | each isOctetCharacter and: [ (aByteMap at: each codePoint + 1) ~= 0 ] ]
		startingAt: start
]

{ #category : 'accessing' }
String >> at: index [
	<primitive: 63>
	^ self errorBadIndex: index
]

{ #category : 'accessing' }
String >> at: index put: aCharacter [
	<primitive: 64>
	^ self errorBadIndex: index orValue: aCharacter
]

{ #category : 'accessing' }
String >> byteAt: index [
	^ self basicAt: index
]

{ #category : 'accessing' }
String >> from: first to: last put: aCharacter [
	last < first ifTrue: [ ^ self ].
	self at: first put: aCharacter.
	self fillFrom: first to: last withCode: aCharacter codePoint
]

{ #category : 'accessing' }
String >> numArgs [
	"Of a message with me as its selector, or -1 if I am none."

	self isEmpty ifTrue: [ ^ -1 ].
	(self allSatisfy: [ :each | each isSpecial ]) ifTrue: [ ^ 1 ].
	(self first isDigit or: [
		self first == $: or: [ self anySatisfy: [ :each | each tokenish not ] ] ])
		ifTrue: [ ^ -1 ].
	^ ((self includes: $:) and: [ self last ~~ $: ])
		ifTrue: [ -1 ]
		ifFalse: [ self basicNumArgs ]
]

{ #category : 'accessing' }
String >> byteAt: index put: byte [
	^ self basicAt: index put: byte
]

{ #category : 'accessing' }
String >> string [
	^ self
]

{ #category : 'comparing' }
String >> = anObject [
	<primitive: 640>
	^ false
]

{ #category : 'comparing' }
String >> hash [
	<primitive: 642>
]

{ #category : 'comparing' }
String >> < aString [
	^ (self threeWayCompareTo: aString) < 0
]

{ #category : 'comparing' }
String >> <= aString [
	^ (self threeWayCompareTo: aString) <= 0
]

{ #category : 'comparing' }
String >> > aString [
	^ (self threeWayCompareTo: aString) > 0
]

{ #category : 'comparing' }
String >> >= aString [
	^ (self threeWayCompareTo: aString) >= 0
]

{ #category : 'comparing' }
String >> threeWayCompareTo: aString [
	"By code points: -1, 0 or 1."

	<primitive: 641>
	^ self
		error: 'a String can be compared only with a String, not with '
			, aString class name withArticle
]

{ #category : 'comparing' }
String >> compare: aString [
	"1, 2 or 3 for before, equal and after, whatever the case."

	^ self compare: aString caseSensitive: false
]

{ #category : 'comparing' }
String >> compare: aString caseSensitive: aBoolean [
	^ 2 + ((self inCase: aBoolean) threeWayCompareTo: (aString inCase: aBoolean))
]

{ #category : 'comparing' }
String >> sameAs: aString [
	^ (self compare: aString) = 2
]

{ #category : 'comparing' }
String >> caseInsensitiveLessOrEqual: aString [
	^ (self compare: aString) <= 2
]

{ #category : 'comparing' }
String >> caseSensitiveLessOrEqual: aString [
	^ self <= aString
]

{ #category : 'comparing' }
String >> max: aString [
	^ (aString isString and: [ self < aString ])
		ifTrue: [ aString ]
		ifFalse: [ aString isString ifTrue: [ self ] ifFalse: [ super max: aString ] ]
]

{ #category : 'comparing' }
String >> min: aString [
	^ (aString isString and: [ self > aString ])
		ifTrue: [ aString ]
		ifFalse: [ aString isString ifTrue: [ self ] ifFalse: [ super min: aString ] ]
]

{ #category : 'comparing' }
String >> between: least and: most [
	^ self >= least and: [ self <= most ]
]

{ #category : 'comparing' }
String >> match: aString [
	"I am a pattern in which * stands for any characters and # for one. Case does not count."

	| pattern text p t star mark |
	pattern := self asLowercase.
	text := aString asLowercase.
	p := t := 1.
	[ t <= text size ] whileTrue: [
		| wanted |
		wanted := pattern at: p ifAbsent: [ nil ].
		wanted == $*
			ifTrue: [
				star := p := p + 1.
				mark := t ]
			ifFalse: [
				(wanted == $# or: [ wanted == (text at: t) ])
					ifTrue: [
						p := p + 1.
						t := t + 1 ]
					ifFalse: [
						p := star ifNil: [ ^ false ].
						t := mark := mark + 1 ] ] ].
	^ (pattern allButFirst: p - 1) allSatisfy: [ :each | each == $* ]
]

{ #category : 'comparing' }
String >> howManyMatch: aString [
	^ (1 to: (self size min: aString size)) count: [ :i | (self at: i) = (aString at: i) ]
]

{ #category : 'comparing' }
String >> charactersExactlyMatching: aString [
	^ ((1 to: (self size min: aString size))
		detect: [ :i | (self at: i) ~= (aString at: i) ]
		ifNone: [ (self size min: aString size) + 1 ]) - 1
]

{ #category : 'testing' }
String >> isString [
	^ true
]

{ #category : 'testing' }
String >> isLiteral [
	^ true
]

{ #category : 'testing' }
String >> isByteString [
	^ self class isBytes
]

{ #category : 'testing' }
String >> isWideString [
	^ self isByteString not
]

{ #category : 'testing' }
String >> isAsciiString [
	^ self allSatisfy: [ :each | each isAscii ]
]

{ #category : 'testing' }
String >> isOctetString [
	^ self allSatisfy: [ :each | each isOctetCharacter ]
]

{ #category : 'testing' }
String >> isAllDigits [
	^ self notEmpty and: [ self allSatisfy: [ :each | each isDigit ] ]
]

{ #category : 'testing' }
String >> isAllAlphaNumerics [
	^ self notEmpty and: [ self allSatisfy: [ :each | each isAlphaNumeric ] ]
]

{ #category : 'testing' }
String >> isAllSeparators [
	^ self notEmpty and: [ self allSatisfy: [ :each | each isSeparator ] ]
]

{ #category : 'testing' }
String >> startsWithDigit [
	^ self notEmpty and: [ self first isDigit ]
]

{ #category : 'testing' }
String >> endsWithDigit [
	^ self notEmpty and: [ self last isDigit ]
]

{ #category : 'testing' }
String >> endsWithAColon [
	^ self endsWith: ':'
]

{ #category : 'testing' }
String >> includesSubstring: aString [
	^ aString isEmpty or: [ (self findString: aString) > 0 ]
]

{ #category : 'testing' }
String >> includesSubstring: aString caseSensitive: aBoolean [
	^ (self inCase: aBoolean) includesSubstring: (aString inCase: aBoolean)
]

{ #category : 'testing' }
String >> includesSubstring: aString at: index [
	^ index > 0 and: [ index + aString size - 1 <= self size and: [ self has: aString at: index ] ]
]

{ #category : 'testing' }
String >> beginsWith: aString caseSensitive: aBoolean [
	^ (self inCase: aBoolean) beginsWith: (aString inCase: aBoolean)
]

{ #category : 'testing' }
String >> endsWith: aString caseSensitive: aBoolean [
	^ (self inCase: aBoolean) endsWith: (aString inCase: aBoolean)
]

{ #category : 'testing' }
String >> isValidGlobalName [
	^ self numArgs = 0 and: [ self first isUppercase ]
]

{ #category : 'testing' }
String >> isValidSelector [
	^ self numArgs >= 0 and: [ (self includesSubstring: '::') not ]
]

{ #category : 'testing' }
String >> isLiteralSymbol [
	^ self numArgs >= 0
]

{ #category : 'testing' }
String >> hasWideCharacterFrom: first to: last [
	^ (self copyFrom: first to: last) isOctetString not
]

{ #category : 'searching' }
String >> indexOf: aCharacter startingAt: start [
	<primitive: 646>
	^ super indexOf: aCharacter startingAt: start
]

{ #category : 'searching' }
String >> indexOfSubCollection: aSequence startingAt: start [
	<primitive: 647>
	^ super indexOfSubCollection: aSequence startingAt: start
]

{ #category : 'searching' }
String >> findString: aString [
	^ self indexOfSubCollection: aString startingAt: 1
]

{ #category : 'searching' }
String >> findString: aString startingAt: start [
	^ self indexOfSubCollection: aString startingAt: start
]

{ #category : 'searching' }
String >> findString: aString startingAt: start caseSensitive: aBoolean [
	^ (self inCase: aBoolean) findString: (aString inCase: aBoolean) startingAt: start
]

{ #category : 'searching' }
String >> findLastOccurrenceOfString: aString startingAt: start [
	^ ((self allRangesOfSubstring: aString) reversed
		detect: [ :each | each first >= start ]
		ifNone: [ ^ 0 ]) first
]

{ #category : 'searching' }
String >> allRangesOfSubstring: aString [
	^ Array streamContents: [ :ranges |
		| found |
		found := 0.
		[ (found := self findString: aString startingAt: found + 1) > 0 ] whileTrue: [
			ranges nextPut: (found to: found + aString size - 1) ] ]
]

{ #category : 'searching' }
String >> findDelimiters: delimiters startingAt: start [
	^ self indexOfAnyOf: delimiters startingAt: start ifAbsent: [ self size + 1 ]
]

{ #category : 'searching' }
String >> skipDelimiters: delimiters startingAt: start [
	^ self
		found: (self findFirst: [ :each | (delimiters includes: each) not ] startingAt: start)
		ifAbsent: [ self size + 1 ]
]

{ #category : 'searching' }
String >> findAnySubstring: strings startingAt: start [
	^ strings inject: self size + 1 into: [ :first :each |
		first
			min: (self indexOfSubCollection: each asString startingAt: start ifAbsent: [ first ]) ]
]

{ #category : 'searching' }
String >> indexOfFirstUppercaseCharacter [
	^ self findFirst: [ :each | each isUppercase ]
]

{ #category : 'searching' }
String >> lastSpacePosition [
	^ self findLast: [ :each | each isSeparator ]
]

{ #category : 'searching' }
String >> lineCorrespondingToIndex: index [
	self lineIndicesDo: [ :first :last :end |
		index <= end ifTrue: [ ^ self copyFrom: first to: last ] ].
	^ ''
]

{ #category : 'enumerating' }
String >> collect: aBlock [
	"A String, unless the block answers something other than Characters."

	| result |
	result := self class isBytes
		ifTrue: [ ByteString basicNew: self size ]
		ifFalse: [ WideString basicNew: self size ].
	1 to: self size do: [ :i |
		| each |
		each := aBlock value: (self at: i).
		each isCharacter ifFalse: [ result := result asArray ].
		(result tryAt: i put: each) == each ifFalse: [
			result := result asWideString.
			result at: i put: each ] ].
	^ result
]

{ #category : 'enumerating' }
String >> flattenOn: aStream [
	aStream nextPut: self
]

{ #category : 'copying' }
String >> , aCollection [
	<primitive: 691>
	aCollection isCollection ifFalse: [
		^ self
			error: 'only a String can be appended to a String; send asString to '
				, aCollection class name withArticle , ' first' ].
	^ super , aCollection
]

{ #category : 'copying' }
String >> copyWith: aCharacter [
	^ self , (String with: aCharacter)
]

{ #category : 'copying' }
String >> copyReplaceTokens: old with: new [
	| pieces |
	pieces := self piecesCutWhere: [ :a :b | a isAlphaNumeric not or: [ b isAlphaNumeric not ] ].
	^ '' join: (pieces copyReplacing: old withObject: new)
]

{ #category : 'copying' }
String >> repeat: count [
	^ String new: self size * count streamContents: [ :stream |
		count timesRepeat: [ stream nextPutAll: self ] ]
]

{ #category : 'copying' }
String >> padLeftTo: size [
	^ self padLeftTo: size with: Character space
]

{ #category : 'copying' }
String >> padLeftTo: size with: aCharacter [
	^ (String new: (size - self size max: 0) withAll: aCharacter) , self
]

{ #category : 'copying' }
String >> padRightTo: size [
	^ self padRightTo: size with: Character space
]

{ #category : 'copying' }
String >> padRightTo: size with: aCharacter [
	^ self , (String new: (size - self size max: 0) withAll: aCharacter)
]

{ #category : 'copying' }
String >> truncateTo: size [
	^ self first: (size min: self size)
]

{ #category : 'copying' }
String >> truncateWithElipsisTo: size [
	^ self size <= size ifTrue: [ self ] ifFalse: [ (self first: size - 3) , '...' ]
]

{ #category : 'copying' }
String >> contractTo: size [
	| head |
	self size <= size ifTrue: [ ^ self ].
	size < 5 ifTrue: [ ^ self first: size ].
	head := size - 2 // 2.
	^ (self first: head) , '...' , (self last: size - head - 3)
]

{ #category : 'copying' }
String >> withoutPrefix: aString [
	^ (self beginsWith: aString) ifTrue: [ self allButFirst: aString size ] ifFalse: [ self ]
]

{ #category : 'copying' }
String >> withoutSuffix: aString [
	^ (self endsWith: aString) ifTrue: [ self allButLast: aString size ] ifFalse: [ self ]
]

{ #category : 'copying' }
String >> removePrefix: aString [
	^ self withoutPrefix: aString
]

{ #category : 'copying' }
String >> removeSuffix: aString [
	^ self withoutSuffix: aString
]

{ #category : 'copying' }
String >> surroundedBy: aString [
	^ aString asString , self , aString asString
]

{ #category : 'copying' }
String >> surroundedBySingleQuotes [
	^ self surroundedBy: $'
]

{ #category : 'copying' }
String >> withoutQuoting [
	^ (self size > 1 and: [ self first == self last and: [ '''"' includes: self first ] ])
		ifTrue: [ self copyFrom: 2 to: self size - 1 ]
		ifFalse: [ self ]
]

{ #category : 'copying' }
String >> onlyLetters [
	^ self select: [ :each | each isLetter ]
]

{ #category : 'copying' }
String >> copyUpToSubstring: aString [
	^ self copyUpToSubCollection: aString
]

{ #category : 'copying' }
String >> escapeCharacter: aCharacter [
	^ self copyReplaceAll: aCharacter asString with: (String new: 2 withAll: aCharacter)
]

{ #category : 'copying' }
String >> copyReplaceAll: old with: new asTokens: areTokens [
	^ areTokens
		ifTrue: [ self copyReplaceTokens: old with: new ]
		ifFalse: [ self copyReplaceAll: old with: new ]
]

{ #category : 'trimming' }
String >> trim [
	^ self trimBoth
]

{ #category : 'trimming' }
String >> trimmed [
	^ self trimBoth
]

{ #category : 'trimming' }
String >> trimBoth [
	^ self trimBoth: [ :each | each isSeparator ]
]

{ #category : 'trimming' }
String >> trimLeft [
	^ self trimLeft: [ :each | each isSeparator ]
]

{ #category : 'trimming' }
String >> trimRight [
	^ self trimRight: [ :each | each isSeparator ]
]

{ #category : 'trimming' }
String >> trimBoth: aBlock [
	^ self trimLeft: aBlock right: aBlock
]

{ #category : 'trimming' }
String >> trimLeft: aBlock [
	^ self trimLeft: aBlock right: [ :each | false ]
]

{ #category : 'trimming' }
String >> trimRight: aBlock [
	^ self trimLeft: [ :each | false ] right: aBlock
]

{ #category : 'trimming' }
String >> trimLeft: leftBlock right: rightBlock [
	| first last |
	first := 1.
	last := self size.
	[ first <= last and: [ leftBlock value: (self at: first) ] ] whileTrue: [
		first := first + 1 ].
	[ first <= last and: [ rightBlock value: (self at: last) ] ] whileTrue: [ last := last - 1 ].
	^ self copyFrom: first to: last
]

{ #category : 'trimming' }
String >> withBlanksTrimmed [
	^ self trimBoth
]

{ #category : 'trimming' }
String >> withBlanksCondensed [
	^ ' ' join: self substrings
]

{ #category : 'trimming' }
String >> withSeparatorsCompacted [
	^ ''
		join: ((self piecesCutWhere: [ :a :b | a isSeparator ~= b isSeparator ]) collect: [ :each |
			each first isSeparator ifTrue: [ ' ' ] ifFalse: [ each ] ])
]

{ #category : 'trimming' }
String >> withoutLeadingDigits [
	^ self trimLeft: [ :each | each isDigit or: [ each isSeparator ] ]
]

{ #category : 'trimming' }
String >> withoutTrailingDigits [
	^ self trimRight: [ :each | each isDigit or: [ each isSeparator ] ]
]

{ #category : 'trimming' }
String >> withoutPeriodSuffix [
	^ (self indexOf: $.) > 1 ifTrue: [ self copyUpTo: $. ] ifFalse: [ self ]
]

{ #category : 'trimming' }
String >> withoutTrailingNewlines [
	^ self trimRight: [ :each | String crlf includes: each ]
]

{ #category : 'splitting and joining' }
String >> substrings [
	^ self substringsSeparatedBy: [ :each | each isSeparator ]
]

{ #category : 'splitting and joining' }
String >> substrings: separators [
	separators isCharacter ifTrue: [
		^ self substringsSeparatedBy: [ :each | each == separators ] ].
	separators size = 1 ifTrue: [ ^ self substrings: separators anyOne ].
	^ self substringsSeparatedBy: [ :each | separators includes: each ]
]

{ #category : 'splitting and joining' }
String >> findTokens: separators [
	^ (self substrings: separators) asOrderedCollection
]

{ #category : 'splitting and joining' }
String >> findTokens: separators keep: kept [
	^ (self piecesCutWhere: [ :a :b | (separators includes: a) or: [ separators includes: b ] ])
		reject: [ :each |
			(separators includes: each first) and: [ (kept includes: each first) not ] ]
]

{ #category : 'splitting and joining' }
String >> findBetweenSubstrings: separators [
	^ separators inject: (OrderedCollection with: self) into: [ :pieces :separator |
		(pieces flatCollect: [ :each | each splitOn: separator ]) reject: [ :each |
			each isEmpty ] ]
]

{ #category : 'splitting and joining' }
String >> splitCamelCase [
	^ self piecesCutWhere: [ :a :b | a isLowercase and: [ b isUppercase ] ]
]

{ #category : 'splitting and joining' }
String >> join: aCollection [
	^ String streamContents: [ :stream | aCollection asStringOn: stream delimiter: self ]
]

{ #category : 'splitting and joining' }
String >> keywords [
	^ (self includes: $:)
		ifTrue: [ (self substrings: ':') collect: [ :each | each , ':' ] ]
		ifFalse: [ { self } ]
]

{ #category : 'splitting and joining' }
String >> findTokens: separators includes: aString [
	^ (self findTokens: separators)
		detect: [ :each | each includesSubstring: aString ]
		ifNone: [ nil ]
]

{ #category : 'splitting and joining' }
String >> findTokens: separators escapedBy: quotes [
	"Separators between quotes are text, and so is a doubled quote. Empty tokens are kept."

	| tokens token input quote isAny |
	isAny := [ :characters :each | characters notNil and: [ characters asString includes: each ] ].
	tokens := OrderedCollection new.
	token := String new writeStream.
	input := self readStream.
	input do: [ :each |
		quote
			ifNotNil: [
				(each == quote and: [ (input peekFor: quote) not ])
					ifTrue: [ quote := nil ]
					ifFalse: [ token nextPut: each ] ]
			ifNil: [
				(isAny value: separators value: each)
					ifTrue: [
						tokens add: token contents.
						token reset ]
					ifFalse: [
						(isAny value: quotes value: each)
							ifTrue: [ quote := each ]
							ifFalse: [ token nextPut: each ] ] ] ].
	token position > 0 ifTrue: [ tokens add: token contents ].
	^ tokens
]

{ #category : 'splitting and joining' }
String >> withNoLineLongerThan: limit [
	"Lines are broken at their last space that fits, or else within a word."

	limit < 1 ifTrue: [ ^ self error: 'a line must have room for a character' ].
	^ String cr join: (Array streamContents: [ :lines |
		self linesDo: [ :line |
			| start |
			start := 1.
			[ line size - start >= limit ] whileTrue: [
				| space |
				space := (line copyFrom: start to: start + limit) lastSpacePosition.
				lines nextPut: (line
					copyFrom: start
					to: start + (space = 0 ifTrue: [ limit ] ifFalse: [ space - 1 ]) - 1) trimBoth.
				start := start + (space = 0 ifTrue: [ limit ] ifFalse: [ space ]) ].
			lines nextPut: (line allButFirst: start - 1) trimBoth ] ])
]

{ #category : 'lines' }
String >> lines [
	^ Array streamContents: [ :stream | self linesDo: [ :each | stream nextPut: each ] ]
]

{ #category : 'lines' }
String >> linesDo: aBlock [
	self lineIndicesDo: [ :first :last :end | aBlock value: (self copyFrom: first to: last) ]
]

{ #category : 'lines' }
String >> lineIndicesDo: aBlock [
	"The block gets the start of a line, its end without the line break, and its end with it."

	| start nextCr nextLf |
	start := 1.
	nextCr := nextLf := 0.
	[ start <= self size ] whileTrue: [
		| break end |
		nextCr < start ifTrue: [
			nextCr := self indexOf: Character cr startingAt: start ifAbsent: [ self size + 1 ] ].
		nextLf < start ifTrue: [
			nextLf := self indexOf: Character lf startingAt: start ifAbsent: [ self size + 1 ] ].
		break := nextCr min: nextLf.
		end := (nextCr + 1 = nextLf ifTrue: [ nextLf ] ifFalse: [ break ]) min: self size.
		aBlock value: start value: break - 1 value: end.
		start := end + 1 ]
]

{ #category : 'lines' }
String >> lineCount [
	^ self lines size
]

{ #category : 'lines' }
String >> lineNumber: index [
	^ self lines at: index ifAbsent: [ nil ]
]

{ #category : 'lines' }
String >> withLineEndings: aString [
	^ String streamContents: [ :stream |
		self lineIndicesDo: [ :first :last :end |
			stream next: last - first + 1 putAll: self startingAt: first.
			end > last ifTrue: [ stream nextPutAll: aString ] ] ]
]

{ #category : 'lines' }
String >> withUnixLineEndings [
	^ self withLineEndings: String lf
]

{ #category : 'lines' }
String >> withPlatformLineEndings [
	^ self withUnixLineEndings
]

{ #category : 'lines' }
String >> withInternalLineEndings [
	^ self withLineEndings: String cr
]

{ #category : 'lines' }
String >> withSqueakLineEndings [
	^ self withInternalLineEndings
]

{ #category : 'lines' }
String >> withInternetLineEndings [
	^ self withLineEndings: String crlf
]

{ #category : 'lines' }
String >> withCRs [
	^ self copyReplacing: $\ withObject: Character cr
]

{ #category : 'formatting' }
String >> format: arguments [
	"Replace {1} or {name} by that argument. A backslash protects the next character."

	| input |
	input := self readStream.
	^ String streamContents: [ :output |
		[ input atEnd ] whileFalse: [
			| each |
			each := input next.
			each == ${
				ifTrue: [
					| key |
					key := input upTo: $}.
					output
						nextPutAll: (arguments
							at: (key isAllDigits ifTrue: [
								key asNumber ] ifFalse: [ key ])) asString ]
				ifFalse: [
					output
						nextPut: ((each == $\ and: [ input atEnd not ])
							ifTrue: [ input next ]
							ifFalse: [ each ]) ] ] ]
]

{ #category : 'formatting' }
String >> expandMacros [
	^ self expandMacrosWithArguments: #()
]

{ #category : 'formatting' }
String >> expandMacrosWith: first [
	^ self expandMacrosWithArguments: { first }
]

{ #category : 'formatting' }
String >> expandMacrosWith: first with: second [
	^ self expandMacrosWithArguments: { first. second }
]

{ #category : 'formatting' }
String >> expandMacrosWith: first with: second with: third [
	^ self expandMacrosWithArguments: { first. second. third }
]

{ #category : 'formatting' }
String >> expandMacrosWith: first with: second with: third with: fourth [
	^ self expandMacrosWithArguments: { first. second. third. fourth }
]

{ #category : 'formatting' }
String >> expandMacrosWithArguments: arguments [
	"Replace <1s> by a String, <1p> by a printString, <1?yes:no> by a choice, and <n>, <l>, <r> and
	<t> by their characters. A percent sign protects the next character."

	| input |
	input := self readStream.
	^ String streamContents: [ :output |
		[ input atEnd ] whileFalse: [
			| each |
			each := input next.
			each == $<
				ifTrue: [ output nextPutAll: ((input upTo: $>) expandMacroWith: arguments) ]
				ifFalse: [
					output nextPut: (each == $% ifTrue: [ input next ] ifFalse: [ each ]) ] ] ]
]

{ #category : 'formatting' }
String >> article [
	^ (self notEmpty and: [ self first isVowel ]) ifTrue: [ 'an' ] ifFalse: [ 'a' ]
]

{ #category : 'formatting' }
String >> withArticle [
	^ self article , ' ' , self
]

{ #category : 'formatting' }
String >> asPluralBasedOn: aNumberOrCollection [
	^ (aNumberOrCollection isCollection
		ifTrue: [ aNumberOrCollection size ]
		ifFalse: [ aNumberOrCollection ]) = 1 ifTrue: [ self ] ifFalse: [ self , 's' ]
]

{ #category : 'formatting' }
String >> displayProgressFrom: least to: most during: aBlock [
	"There is no display, so the bar that the block gets ignores what it is told."

	^ aBlock cull: [ :progress | progress ]
]

{ #category : 'converting' }
String >> asString [
	^ self
]

{ #category : 'converting' }
String >> asSymbol [
	<primitive: 643>
]

{ #category : 'converting' }
String >> asCharacter [
	^ self first
]

{ #category : 'converting' }
String >> asUppercase [
	^ self changeCase: true
]

{ #category : 'converting' }
String >> asLowercase [
	^ self changeCase: false
]

{ #category : 'converting' }
String >> translateToUppercase [
	self replaceFrom: 1 to: self size with: self asUppercase
]

{ #category : 'converting' }
String >> translateToLowercase [
	self replaceFrom: 1 to: self size with: self asLowercase
]

{ #category : 'converting' }
String >> capitalized [
	^ self isEmpty
		ifTrue: [ self copy ]
		ifFalse: [ self first asUppercase asString , self allButFirst ]
]

{ #category : 'converting' }
String >> uncapitalized [
	^ self isEmpty
		ifTrue: [ self copy ]
		ifFalse: [ self first asLowercase asString , self allButFirst ]
]

{ #category : 'converting' }
String >> asCamelCase [
	^ '' join: (self substrings collect: [ :each | each capitalized ])
]

{ #category : 'converting' }
String >> asNumber [
	^ self parseNumberLiteral ifNil: [ Number readFrom: self trimLeft ]
]

{ #category : 'converting' }
String >> asInteger [
	"The first integer in me, or nil."

	^ self asSignedInteger
]

{ #category : 'converting' }
String >> asSignedInteger [
	| start |
	start := self findFirst: [ :each | each between: $0 and: $9 ].
	^ (start > 1 and: [ (self at: start - 1) == $- ])
		ifTrue: [ self asUnsignedInteger negated ]
		ifFalse: [ self asUnsignedInteger ]
]

{ #category : 'converting' }
String >> asUnsignedInteger [
	| first after |
	first := self findFirst: [ :each | each between: $0 and: $9 ].
	first = 0 ifTrue: [ ^ nil ].
	after := self findFirst: [ :each | (each between: $0 and: $9) not ] startingAt: first.
	^ (self copyFrom: first to: (after = 0 ifTrue: [ self size ] ifFalse: [ after - 1 ]))
		parseNumberLiteral
]

{ #category : 'converting' }
String >> squeezeOutNumber [
	^ NumberParser squeezeNumberOutOfString: self
]

{ #category : 'converting' }
String >> asByteArray [
	^ (ByteArray new: self size)
		replaceFrom: 1
		to: self size
		with: self asByteString
		startingAt: 1
]

{ #category : 'converting' }
String >> asWideString [
	^ self class == WideString
		ifTrue: [ self ]
		ifFalse: [
			(WideString new: self size) replaceFrom: 1 to: self size with: self startingAt: 1 ]
]

{ #category : 'converting' }
String >> asByteString [
	self isOctetString ifFalse: [ ^ self error: 'this String has characters beyond Latin-1' ].
	^ (ByteString new: self size) replaceFrom: 1 to: self size with: self startingAt: 1
]

{ #category : 'converting' }
String >> asOctetString [
	^ self isOctetString ifTrue: [ self asByteString ] ifFalse: [ self ]
]

{ #category : 'converting' }
String >> utf8Encoded [
	<primitive: 650>
	^ self primitiveFailed
]

{ #category : 'converting' }
String >> asMutator [
	^ (self endsWithAColon ifTrue: [ self ] ifFalse: [ self , ':' ]) asSymbol
]

{ #category : 'converting' }
String >> numericSuffix [
	^ self stemAndNumericSuffix last
]

{ #category : 'converting' }
String >> stemAndNumericSuffix [
	| stem |
	stem := self trimRight: [ :each | each isDigit ].
	^ { stem. (self allButFirst: stem size) asUnsignedInteger ifNil: [ 0 ] }
]

{ #category : 'converting' }
String >> romanNumber [
	| values |
	values := self asUppercase
		collect: [ :each |
			#(1 5 10 50 100 500 1000)
				at: ('IVXLCDM' indexOf: each ifAbsent: [
					self error: self printString , ' is not a Roman numeral' ]) ]
		as: Array.
	^ (values withIndexCollect: [ :each :i |
		each < (values at: i + 1 ifAbsent: [ 0 ]) ifTrue: [ each negated ] ifFalse: [ each ] ]) sum
]

{ #category : 'converting' }
String >> parseLiterals [
	"The Array that I spell as the inside of a literal Array. Nothing is evaluated."

	| result |
	result := self basicParseLiterals.
	^ result isString ifTrue: [ CodeError signal: result ] ifFalse: [ result ]
]

{ #category : 'converting' }
String >> asComment [
	^ (self escapeCharacter: $") surroundedBy: $"
]

{ #category : 'converting' }
String >> base64Decoded [
	| bits count |
	bits := count := 0.
	^ ByteArray streamContents: [ :stream |
		self
			reject: [ :each | each isSeparator or: [ each == $= ] ]
			thenDo: [ :each |
				bits := (bits bitAnd: 255) << 6
					+ (String base64Alphabet indexOf: each ifAbsent: [
						self error: each printString , ' is not a base64 digit' ]) - 1.
				(count := count + 6) >= 8 ifTrue: [
					stream nextPut: (bits >> (count := count - 8) bitAnd: 255) ] ] ]
]

{ #category : 'converting' }
String >> urlEncoded [
	^ ''
		join: (self utf8Encoded
			collect: [ :each |
				each asCharacter isSafeForHTTP
					ifTrue: [ each asCharacter ]
					ifFalse: [ '%' , (each printPaddedWith: $0 to: 2 base: 16) ] ]
			as: Array)
]

{ #category : 'converting' }
String >> urlDecoded [
	| input |
	input := self utf8Encoded readStream.
	^ (ByteArray streamContents: [ :bytes |
		input do: [ :each |
			each = $% codePoint
				ifTrue: [ bytes nextPutAll: (ByteArray readHexFrom: (input next: 2) asString) ]
				ifFalse: [ bytes nextPut: each ] ] ]) utf8Decoded
]

{ #category : 'converting' }
String >> asHTMLString [
	^ self flatCollect: [ :each |
		#('&lt;' '&gt;' '&amp;' '&quot;') at: ('<>&"' indexOf: each) ifAbsent: [ each asString ] ]
]

{ #category : 'converting' }
String >> translated [
	"There are no translations."

	^ self
]

{ #category : 'converting' }
String >> initialIntegerOrNil [
	^ self startsWithDigit ifTrue: [ self asUnsignedInteger ]
]

{ #category : 'converting' }
String >> asValidSelector [
	| name |
	self isValidSelector ifTrue: [ ^ self asSymbol ].
	name := (self substringsSeparatedBy: [ :each | each tokenish not ])
		inject: ''
		into: [ :start :each | start , each capitalized ].
	^ (name withoutLeadingDigits ifEmpty: [ 'v' ]) uncapitalized asSymbol
]

{ #category : 'converting' }
String >> asClass [
	^ Smalltalk at: self asSymbol
]

{ #category : 'converting' }
String >> asClassIfAbsent: aBlock [
	^ Smalltalk at: self asSymbol ifAbsent: aBlock
]

{ #category : 'converting' }
String >> asClassIfPresent: aBlock [
	^ Smalltalk at: self asSymbol ifPresent: aBlock
]

{ #category : 'arithmetic' }
String >> + other [
	^ other adaptToString: self andSend: #+
]

{ #category : 'arithmetic' }
String >> - other [
	^ other adaptToString: self andSend: #-
]

{ #category : 'arithmetic' }
String >> * other [
	^ other adaptToString: self andSend: #*
]

{ #category : 'arithmetic' }
String >> / other [
	^ other adaptToString: self andSend: #/
]

{ #category : 'arithmetic' }
String >> // other [
	^ other adaptToString: self andSend: #//
]

{ #category : 'arithmetic' }
String >> \\ other [
	^ other adaptToString: self andSend: #\\
]

{ #category : 'arithmetic' }
String >> adaptToNumber: aNumber andSend: selector [
	^ aNumber perform: selector with: self asNumber
]

{ #category : 'arithmetic' }
String >> adaptToString: aString andSend: selector [
	^ (aString asNumber perform: selector with: self asNumber) printString
]

{ #category : 'arithmetic' }
String >> adaptToCollection: aCollection andSend: selector [
	^ self asNumber adaptToCollection: aCollection andSend: selector
]

{ #category : 'printing' }
String >> printOn: aStream [
	aStream
		nextPut: $';
		nextPutAll: (self asString copyReplaceAll: '''' with: '''''');
		nextPut: $'
]

{ #category : 'printing' }
String >> displayStringOn: aStream [
	aStream nextPutAll: self
]

{ #category : 'printing' }
String >> putOn: aStream [
	aStream nextPutAll: self
]

{ #category : 'private' }
String >> basicNumArgs [
	<primitive: 645>
]

{ #category : 'private' }
String >> parseNumberLiteral [
	"The number that the whole of me spells, or nil."

	<primitive: 644>
	^ nil
]

{ #category : 'private' }
String >> changeCase: toUpper [
	<primitive: 648>
	^ self primitiveFailed
]

{ #category : 'private' }
String >> inCase: isSensitive [
	^ isSensitive ifTrue: [ self ] ifFalse: [ self asLowercase ]
]

{ #category : 'private' }
String >> fillFrom: first to: last withCode: anInteger [
	<primitive: 145>
	^ self errorBadIndex: last
]

{ #category : 'private' }
String >> speciesToHold: aSequence [
	^ (self isWideString or: [
		aSequence isString
			ifTrue: [ aSequence isWideString ]
			ifFalse: [
				aSequence anySatisfy: [ :each |
					each isCharacter and: [ each isOctetCharacter not ] ] ] ])
		ifTrue: [ WideString ]
		ifFalse: [ ByteString ]
]

{ #category : 'private' }
String >> substringsSeparatedBy: aBlock [
	| pieces start |
	pieces := OrderedCollection new.
	start := 1.
	1 to: self size do: [ :i |
		(aBlock value: (self at: i)) ifTrue: [
			i > start ifTrue: [ pieces addLast: (self copyFrom: start to: i - 1) ].
			start := i + 1 ] ].
	start <= self size ifTrue: [ pieces addLast: (self copyFrom: start to: self size) ].
	^ pieces asArray
]

{ #category : 'private' }
String >> expandMacroWith: arguments [
	| argument kind |
	self first isDigit ifFalse: [
		^ self first asLowercase == $t
			ifTrue: [ String tab ]
			ifFalse: [
				self first asLowercase == $r ifTrue: [ String cr ] ifFalse: [ String lf ] ] ].
	argument := arguments at: self asUnsignedInteger.
	kind := (self detect: [ :each | each isDigit not ]) asLowercase.
	kind == $p ifTrue: [ ^ argument printString ].
	kind == $s ifTrue: [ ^ argument asString ].
	^ argument ifTrue: [ (self copyAfter: $?) copyUpTo: $: ] ifFalse: [ self copyAfter: $: ]
]

{ #category : 'private' }
String >> basicParseLiterals [
	<primitive: 729>
	^ self primitiveFailed
]
