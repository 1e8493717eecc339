"
Characters, Strings, Symbols, streams and regular expressions.
"
Class {
	#name : 'TextTest',
	#superclass : 'TestCase',
	#package : 'Kernel-Tests'
}

{ #category : 'tests' }
TextTest >> testWideningKeepsIdentity [
	| string holder |
	string := 'abc' copy.
	holder := { string }.
	string at: 2 put: $ř.
	self assert: holder first equals: 'ařc'.
	self assert: holder first class equals: WideString
]

{ #category : 'tests' }
TextTest >> testWidthsMix [
	self assert: 'ab' , 'ř' , 'c' equals: 'abřc'.
	self assert: 'ab' asWideString hash equals: 'ab' hash.
	self assert: 'abcdefghi' asWideString hash equals: #abcdefghi hash.
	self assert: ('žluťoučký' findString: 'ou') equals: 5.
	self assert: ('abc' includesSubstring: 'ř') not.
	self assert: ('ab' collect: [ :each | $ř ]) equals: 'řř'.
	self assert: ('a-b' copyReplaceAll: '-' with: '→') equals: 'a→b'.
	self
		assert: (String streamContents: [ :stream | stream << 'é' << $ř << 12 << #x ])
		equals: 'éř12x'
]

{ #category : 'tests' }
TextTest >> testSearchRespectsCharacterBoundaries [
	self
		assert: ((String with: 16r100 asCharacter with: 16r100 asCharacter)
			indexOf: 1 asCharacter)
		equals: 0
]

{ #category : 'tests' }
TextTest >> testCase [
	self assert: 'žluť ÿß' asUppercase equals: 'ŽLUŤ Ÿß'.
	self assert: 'ÉA[' asLowercase equals: 'éa['.
	self assert: ('Hello' sameAs: 'hELLO').
	self assert: #size capitalized identicalTo: #Size.
	self assert: { $ř isLetter. $ř isLowercase. $[ isLetter. $7 isDigit } equals: #(true true
		false true)
]

{ #category : 'tests' }
TextTest >> testSplitting [
	self assert: (' a  b ' substrings) equals: #('a' 'b').
	self assert: ('a,b;c' substrings: ',;') equals: #('a' 'b' 'c').
	self assert: ('a,,b,' splitOn: $,) asArray equals: #('a' '' 'b' '').
	self assert: (', ' join: #(1 'b' c)) equals: '1, b, c'.
	self
		assert: ('a' , String crlf , 'b' , String cr , String cr , 'c' , String lf) lines
		equals: #('a' 'b' '' 'c').
	self assert: ' a b ' trimBoth equals: 'a b'
]

{ #category : 'tests' }
TextTest >> testFormatting [
	self assert: ('{2} \{ {1}' format: #(1 'b')) equals: 'b { 1'.
	self assert: ('{who}!' format: { #who -> 'you' } asDictionary) equals: 'you!'.
	self
		assert: ('<1p> <2s> <3?y:n>' expandMacrosWith: 'a' with: 'b' with: false)
		equals: '''a'' b n'.
	self assert: ('7' padLeftTo: 3 with: $0) equals: '007'
]

{ #category : 'tests' }
TextTest >> testPatterns [
	self
		assert: (#('a*c' 'A#C' '*' 'a*b*c' '*b' 'ab') collect: [ :each | each match: 'abc' ])
		equals: #(true true true true false false)
]

{ #category : 'tests' }
TextTest >> testSymbols [
	self assert: ({ #a:b:. #+. #'a b'. #''. #'it''s' } collect: #printString) equals: #('#a:b:'
		'#+' '#''a b''' '#''''' '#''it''''s''').
	self assert: #at:put: keywords equals: #('at:' 'put:').
	self assert: #a , 'b' identicalTo: #ab.
	self assert: 'ř' asWideString asSymbol identicalTo: #'ř'
]

{ #category : 'tests' }
TextTest >> testEncodings [
	self assert: 'aé€😀' utf8Encoded hex equals: '61c3a9e282acf09f9880'.
	self assert: (ByteArray readHexFrom: '61c3a9') utf8Decoded equals: 'aé'.
	self should: [ #[97 195] utf8Decoded ] raise: ZnInvalidUTF8.
	self assert: 'hello' asByteArray base64Encoded equals: 'aGVsbG8='.
	self assert: 'aGVsbG8=' base64Decoded asString equals: 'hello'.
	self assert: 'a é' urlEncoded equals: 'a%20%C3%A9'.
	self assert: 'a%20%C3%A9' urlDecoded equals: 'a é'
]

{ #category : 'tests' }
TextTest >> testParseLiterals [
	self assert: '1 a ''b'' (2.5)' parseLiterals equals: #(1 a 'b' #(2.5)).
	self should: [ '(1' parseLiterals ] raise: CodeError
]

{ #category : 'tests' }
TextTest >> testReadStream [
	| stream |
	stream := 'key: one--two' readStream.
	self
		assert: {
			stream upTo: $:.
			stream skipSeparators; peek.
			stream upToAll: '--'.
			stream next: 9.
			stream atEnd.
			stream next }
		equals: #('key' $o 'one' 'two' true nil).
	self assert: ('abc' readStream match: 'bc').
	self deny: ('abc' readStream match: 'cd')
]

{ #category : 'tests' }
TextTest >> testWriteStream [
	| stream |
	stream := ReadWriteStream on: ''.
	stream
		nextPutAll: 'hello';
		print: 42;
		position: 1;
		nextPut: $a.
	self assert: stream contents equals: 'hallo42'.
	self assert: stream upToEnd equals: 'llo42'.
	self assert: ((WriteStream with: #(1)) nextPut: 2; contents) equals: #(1 2).
	self should: [ String new writeStream nextPut: 3 ] raise: Error
]

{ #category : 'tests' }
TextTest >> testRegex [
	| matcher |
	matcher := '(\w+)@(\w+)(x)?' asRegex.
	self assert: (matcher search: 'to: žofie@home.').
	self assert: ((1 to: 4) collect: [ :i | matcher subexpression: i ]) equals: #('žofie@home'
		'žofie' 'home' nil).
	self assert: ('ab' matchesRegex: 'a|ab').
	self deny: ('abc' matchesRegex: 'ab').
	self assert: ('a1b22' allRegexMatches: ':isDigit:+') asArray equals: #('1' '22').
	self
		assert: ('cat concat' copyWithRegex: '\<cat\>' matchesReplacedWith: 'dog')
		equals: 'dog concat'.
	self assert: ('a, b' splitOn: '[[:space:],]+' asRegex) asArray equals: #('a' 'b').
	self should: [ '(' asRegex ] raise: RegexSyntaxError
]

{ #category : 'tests' }
TextTest >> testQuotedTokensAndWrapping [
	self
		assert: ('a,"b,""c""",,d' findTokens: ',' escapedBy: '"') asArray
		equals: #('a' 'b,"c"' '' 'd').
	self
		assert: ('one two threefold' withNoLineLongerThan: 7) lines
		equals: #('one two' 'threefo' 'ld')
]

{ #category : 'tests' }
TextTest >> testMatchOnAStream [
	| stream matcher |
	stream := ReadStream on: 'a1bb22c' from: 3 to: 7.
	matcher := '\d+' asRegex.
	self assert: (matcher searchStream: stream).
	self
		assert: { matcher subBeginning: 1. matcher subEnd: 1. stream upToEnd }
		equals: #((4) (6) 'c')
]

{ #category : 'tests' }
TextTest >> testManyPatternsInTurn [
	2 timesRepeat: [
		1 to: 40 do: [ :count |
			| pattern |
			pattern := 'a{' , count printString , '}'.
			self assert: (('A' repeat: count) matchesRegexIgnoringCase: pattern).
			self deny: (('A' repeat: count) matchesRegex: pattern) ] ]
]
