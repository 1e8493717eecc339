"
STON and JSON.
"
Class {
	#name : 'NotationTest',
	#superclass : 'TestCase',
	#package : 'Kernel-Tests'
}

{ #category : 'tests' }
NotationTest >> testJsonIsRead [
	| value |
	value := STONJSON fromString:
		' {"a": [1, -2.5E+1, 1e-2, true, null], "é\n": "\ud83d\ude00\"" } '.
	self assert: (value at: 'a') equals: #(1 -25.0 0.01 true nil).
	self assert: (value at: 'é' , String lf) equals: '😀"'.
	self assert: (STONJSON fromString: (STONJSON toStringPretty: value)) equals: value
]

{ #category : 'tests' }
NotationTest >> testBadTextNamesItsPlace [
	self
		should: [ STON fromString: '[1, 2 3]' ]
		raise: STONReaderError
		withExceptionDo: [ :error |
			self assert: error messageText equals: 'At character 6: expected ,' ].
	#('' '[1,' '{"a"}' '"open' '1.2.3' 'nul' '"\x"' '"\u12"' 'Unknown{}' '[@2]') do: [ :each |
		self should: [ STON fromString: each ] raise: STONReaderError ]
]

{ #category : 'tests' }
NotationTest >> testJsonRefusesWhatItCannotHold [
	| cycle |
	cycle := Array new: 1.
	cycle at: 1 put: cycle.
	{ cycle. 1 @ 2. Float nan. { 1 -> 2 } asDictionary } do: [ :each |
		self should: [ STONJSON toString: each ] raise: STONWriterError ]
]

{ #category : 'tests' }
NotationTest >> testObjectsRoundTrip [
	{ #a -> 'it''s'. 1 / 3. 1.50s2. $x. #'a b'. 2 @ -3. 1 to: 9 by: 2. #[0 255]. #(1 1 2) asBag.
	'2024-02-29' asDate. '2024-02-29T01:02:03+04:00' asDateAndTime. 3 hours. Time noon. Point class.
	0 @ 0 corner: 1 @ 1. 'http://a.example/b' asUrl. { #k -> 1 } asOrderedDictionary } do: [ :each |
		self assert: (STON fromString: (STON toString: each)) equals: each ]
]

{ #category : 'tests' }
NotationTest >> testSharingAndCyclesSurvive [
	| list copy |
	list := OrderedCollection with: #(1) copy.
	list add: list first; add: list.
	self assert: (STON toString: list) equals: 'OrderedCollection[[1],@2,@1]'.
	copy := STON fromString: (STON toString: list).
	self assert: copy second identicalTo: copy first.
	self assert: copy third identicalTo: copy
]
