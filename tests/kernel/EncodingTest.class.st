"
Encodings, digests, URLs and paths.
"
Class {
	#name : 'EncodingTest',
	#superclass : 'TestCase',
	#package : 'Kernel-Tests'
}

{ #category : 'tests' }
EncodingTest >> testEncodersRoundTrip [
	| random |
	random := Random seed: 3.
	50 timesRepeat: [
		| text |
		text := String withAll: ((1 to: 9) collect: [ :i | 'aé€😀' atRandom: random ]).
		#('UTF-8' 'UTF-16' 'utf-16le') do: [ :each |
			| stream |
			stream := ZnCharacterReadStream on: (text encodeWith: each) readStream encoding: each.
			self assert: stream upToEnd equals: text ] ].
	self assert: ('é😀' encodeWith: #utf16) hex equals: '00e9d83dde00'.
	self assert: (#[16rFF 16rFE 16rE9 0] decodeWith: #utf16) equals: 'é'.
	self should: [ '€' encodeWith: #latin1 ] raise: ZnCharacterEncodingError
]

{ #category : 'tests' }
EncodingTest >> testLineEndsAreUnified [
	self
		assert: (String streamContents: [ :text |
			(ZnNewLineWriterStream on: text) forCrLf; nextPutAll: 'a' , String crlf; lf; cr ])
		equals: 'a' , (String crlf repeat: 3)
]

{ #category : 'tests' }
EncodingTest >> testDigestsOfTwoBlocks [
	| text |
	text := 'abc' repeat: 40.
	self
		assert: ({ MD5. SHA1. SHA256 } collect: [ :each | (each hashMessage: text) hex ])
		equals: #('51069c1ddffaf17aedde078b3db5c293' 'd7023ba1c811b19c3d2f1bcc016fb6c02a8e5f4a'
			'b02c2454cf7a177aefdeb3e3d26b447fcc3d5db67be300d67e702c2b062dbb88')
]

{ #category : 'tests' }
EncodingTest >> testUrls [
	| url |
	url := 'HTTP://me@Site.example:81/a%20b/c?q=1+2&q=%26#top' asUrl.
	self
		assert: { url scheme. url host. url segments asArray. url queryAt: #q. url fragment }
		equals: #(http 'site.example' ('a b' 'c') ('1 2' '&') 'top').
	self assert: url printString equals: 'http://me@site.example:81/a%20b/c?q=1%202&q=%26#top'.
	self assert: (url + '../d/') printString equals: 'http://me@site.example:81/d/'.
	self assert: ('text/html; charset=utf-8' asZnMimeType matches: 'text/*')
]

{ #category : 'tests' }
EncodingTest >> testPaths [
	self assert: (Path / 'a' / 'b.tar.gz') extensions asArray equals: #('tar' 'gz').
	self assert: ('/a/b' asPath relativeTo: '/a/c') equals: Path * '..' / 'b'.
	self assert: (Path * 'a' / 'b') parent pathString equals: 'a'
]
