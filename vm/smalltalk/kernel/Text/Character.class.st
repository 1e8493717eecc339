"
A Unicode code point, held in the reference itself. As in Pharo, value answers the Character, so
that one can stand in for a block; the number is its codePoint.
"
Class {
	#name : 'Character',
	#superclass : 'Magnitude',
	#type : 'immediate',
	#package : 'Text'
}

{ #category : 'instance creation' }
Character class >> value: anInteger [
	^ anInteger asCharacter
]

{ #category : 'instance creation' }
Character class >> codePoint: anInteger [
	^ anInteger asCharacter
]

{ #category : 'instance creation' }
Character class >> digitValue: anInteger [
	^ '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ' at: anInteger + 1
]

{ #category : 'constants' }
Character class >> null [
	^ 0 asCharacter
]

{ #category : 'constants' }
Character class >> backspace [
	^ 8 asCharacter
]

{ #category : 'constants' }
Character class >> tab [
	^ 9 asCharacter
]

{ #category : 'constants' }
Character class >> lf [
	^ 10 asCharacter
]

{ #category : 'constants' }
Character class >> linefeed [
	^ self lf
]

{ #category : 'constants' }
Character class >> newPage [
	^ 12 asCharacter
]

{ #category : 'constants' }
Character class >> cr [
	^ 13 asCharacter
]

{ #category : 'constants' }
Character class >> escape [
	^ 27 asCharacter
]

{ #category : 'constants' }
Character class >> space [
	^ 32 asCharacter
]

{ #category : 'constants' }
Character class >> delete [
	^ 127 asCharacter
]

{ #category : 'constants' }
Character class >> nbsp [
	^ 160 asCharacter
]

{ #category : 'constants' }
Character class >> separators [
	^ #(32 13 9 10 12) collect: [ :each | each asCharacter ] as: String
]

{ #category : 'constants' }
Character class >> alphabet [
	^ ($a to: $z) as: String
]

{ #category : 'constants' }
Character class >> allByteCharacters [
	^ (0 to: 255) collect: [ :each | each asCharacter ] as: String
]

{ #category : 'constants' }
Character class >> euro [
	^ 16r20AC asCharacter
]

{ #category : 'constants' }
Character class >> maxVal [
	^ 16r3FFFFFFF
]

{ #category : 'constants' }
Character class >> home [
	^ 1 asCharacter
]

{ #category : 'constants' }
Character class >> enter [
	^ 3 asCharacter
]

{ #category : 'constants' }
Character class >> end [
	^ 4 asCharacter
]

{ #category : 'accessing' }
Character >> codePoint [
	<primitive: 171>
]

{ #category : 'accessing' }
Character >> asInteger [
	<primitive: 171>
]

{ #category : 'accessing' }
Character >> asciiValue [
	^ self codePoint
]

{ #category : 'accessing' }
Character >> charCode [
	^ self codePoint
]

{ #category : 'accessing' }
Character >> asUnicode [
	^ self codePoint
]

{ #category : 'accessing' }
Character >> digitValue [
	"From 0 to 35, or -1."

	| code |
	code := self codePoint.
	(code >= 48 and: [ code <= 57 ]) ifTrue: [ ^ code - 48 ].
	code := code bitOr: 32.
	^ (code >= 97 and: [ code <= 122 ]) ifTrue: [ code - 87 ] ifFalse: [ -1 ]
]

{ #category : 'accessing' }
Character >> generalCategory [
	"Unicode's, as in #Lu."

	<primitive: 649>
]

{ #category : 'accessing' }
Character >> hexDigitValue [
	^ self digitValue > 15 ifTrue: [ -1 ] ifFalse: [ self digitValue ]
]

{ #category : 'accessing' }
Character >> characterSet [
	^ Unicode
]

{ #category : 'comparing' }
Character >> = anObject [
	^ self == anObject
]

{ #category : 'comparing' }
Character >> < aCharacter [
	^ self codePoint < aCharacter asInteger
]

{ #category : 'comparing' }
Character >> > aCharacter [
	^ self codePoint > aCharacter asInteger
]

{ #category : 'comparing' }
Character >> <= aCharacter [
	^ self codePoint <= aCharacter asInteger
]

{ #category : 'comparing' }
Character >> >= aCharacter [
	^ self codePoint >= aCharacter asInteger
]

{ #category : 'comparing' }
Character >> hash [
	<primitive: 171>
]

{ #category : 'comparing' }
Character >> identityHash [
	<primitive: 171>
]

{ #category : 'comparing' }
Character >> sameAs: aCharacter [
	^ self asLowercase = aCharacter asLowercase
]

{ #category : 'testing' }
Character >> isCharacter [
	^ true
]

{ #category : 'testing' }
Character >> isLiteral [
	"Whether I print as one."

	^ self codePoint > 32 and: [ (self codePoint between: 127 and: 160) not ]
]

{ #category : 'testing' }
Character >> isOctetCharacter [
	^ self codePoint < 256
]

{ #category : 'testing' }
Character >> isAscii [
	^ self codePoint < 128
]

{ #category : 'testing' }
Character >> isDigit [
	| code |
	code := self codePoint.
	^ code < 128
		ifTrue: [ code >= 48 and: [ code <= 57 ] ]
		ifFalse: [ self generalCategory == #Nd ]
]

{ #category : 'testing' }
Character >> isLetter [
	| code |
	code := self codePoint bitOr: 32.
	^ code < 128
		ifTrue: [ code >= 97 and: [ code <= 122 ] ]
		ifFalse: [ self generalCategory first == $L ]
]

{ #category : 'testing' }
Character >> isAlphaNumeric [
	^ self isLetter or: [ self isDigit ]
]

{ #category : 'testing' }
Character >> isUppercase [
	| code |
	code := self codePoint.
	^ code < 128
		ifTrue: [ code >= 65 and: [ code <= 90 ] ]
		ifFalse: [ self generalCategory == #Lu ]
]

{ #category : 'testing' }
Character >> isLowercase [
	| code |
	code := self codePoint.
	^ code < 128
		ifTrue: [ code >= 97 and: [ code <= 122 ] ]
		ifFalse: [ self generalCategory == #Ll ]
]

{ #category : 'testing' }
Character >> isVowel [
	^ 'aeiouAEIOU' includes: self
]

{ #category : 'testing' }
Character >> isSeparator [
	| code |
	code := self codePoint.
	^ code <= 32 and: [ code = 32 or: [ code >= 9 and: [ code <= 13 and: [ code ~= 11 ] ] ] ]
]

{ #category : 'testing' }
Character >> isSpecial [
	^ '+-/\*~<>=@,%|&?!' includes: self
]

{ #category : 'testing' }
Character >> isPunctuation [
	^ self generalCategory first == $P
]

{ #category : 'testing' }
Character >> isControl [
	^ self generalCategory == #Cc
]

{ #category : 'testing' }
Character >> tokenish [
	^ self isAlphaNumeric or: [ self == $_ or: [ self == $: ] ]
]

{ #category : 'testing' }
Character >> isDecimalDigit [
	^ self isDigit
]

{ #category : 'testing' }
Character >> isSpaceSeparator [
	^ self generalCategory == #Zs
]

{ #category : 'testing' }
Character >> isLineSeparator [
	^ self generalCategory == #Zl
]

{ #category : 'testing' }
Character >> isOpenPunctuation [
	^ self generalCategory == #Ps
]

{ #category : 'testing' }
Character >> isClosePunctuation [
	^ self generalCategory == #Pe
]

{ #category : 'testing' }
Character >> isDashPunctuation [
	^ self generalCategory == #Pd
]

{ #category : 'testing' }
Character >> isConnectorPunctuation [
	^ self generalCategory == #Pc
]

{ #category : 'testing' }
Character >> isOtherPunctuation [
	^ self generalCategory == #Po
]

{ #category : 'testing' }
Character >> isCurrencySymbol [
	^ self generalCategory == #Sc
]

{ #category : 'testing' }
Character >> isMathSymbol [
	^ self generalCategory == #Sm
]

{ #category : 'testing' }
Character >> isNonspacingMark [
	^ self generalCategory == #Mn
]

{ #category : 'testing' }
Character >> isTitlecaseLetter [
	^ self generalCategory == #Lt
]

{ #category : 'testing' }
Character >> isCasedLetter [
	^ #(Lu Ll Lt) includes: self generalCategory
]

{ #category : 'testing' }
Character >> isDoubleQuote [
	^ self == $"
]

{ #category : 'testing' }
Character >> isSafeForHTTP [
	^ self isAscii and: [ self isAlphaNumeric or: [ '.-_~' includes: self ] ]
]

{ #category : 'testing' }
Character >> isSelfEvaluating [
	^ true
]

{ #category : 'testing' }
Character >> isOtherLetter [
	^ self generalCategory == #Lo
]

{ #category : 'testing' }
Character >> isLetterModifier [
	^ self generalCategory == #Lm
]

{ #category : 'testing' }
Character >> isLetterNumber [
	^ self generalCategory == #Nl
]

{ #category : 'testing' }
Character >> isOtherNumber [
	^ self generalCategory == #No
]

{ #category : 'testing' }
Character >> isEnclosingMark [
	^ self generalCategory == #Me
]

{ #category : 'testing' }
Character >> isSpacingCombiningMark [
	^ self generalCategory == #Mc
]

{ #category : 'testing' }
Character >> isInitialQuote [
	^ self generalCategory == #Pi
]

{ #category : 'testing' }
Character >> isFinalQuote [
	^ self generalCategory == #Pf
]

{ #category : 'testing' }
Character >> isModifierSymbol [
	^ self generalCategory == #Sk
]

{ #category : 'testing' }
Character >> isOtherSymbol [
	^ self generalCategory == #So
]

{ #category : 'testing' }
Character >> isParagraphSeparator [
	^ self generalCategory == #Zp
]

{ #category : 'testing' }
Character >> isControlOther [
	^ self isControl
]

{ #category : 'testing' }
Character >> isFormatOther [
	^ self generalCategory == #Cf
]

{ #category : 'testing' }
Character >> isPrivateOther [
	^ self generalCategory == #Co
]

{ #category : 'testing' }
Character >> isSurrogateOther [
	^ self generalCategory == #Cs
]

{ #category : 'converting' }
Character >> asCharacter [
	^ self
]

{ #category : 'converting' }
Character >> asUppercase [
	^ (self isAscii and: [ self isLowercase not ])
		ifTrue: [ self ]
		ifFalse: [ self changeCase: true ]
]

{ #category : 'converting' }
Character >> asLowercase [
	^ (self isAscii and: [ self isUppercase not ])
		ifTrue: [ self ]
		ifFalse: [ self changeCase: false ]
]

{ #category : 'converting' }
Character >> uppercase [
	^ self asUppercase
]

{ #category : 'converting' }
Character >> lowercase [
	^ self asLowercase
]

{ #category : 'converting' }
Character >> asString [
	| string |
	string := (self isOctetCharacter ifTrue: [ ByteString ] ifFalse: [ WideString ]) basicNew: 1.
	string at: 1 put: self.
	^ string
]

{ #category : 'converting' }
Character >> asSymbol [
	^ self asString asSymbol
]

{ #category : 'converting' }
Character >> to: aCharacter [
	^ (self codePoint to: aCharacter codePoint) collect: [ :each | each asCharacter ]
]

{ #category : 'converting' }
Character >> asHTMLString [
	^ self asString asHTMLString
]

{ #category : 'splitting and joining' }
Character >> join: aCollection [
	^ self asString join: aCollection
]

{ #category : 'printing' }
Character >> printOn: aStream [
	self isLiteral ifTrue: [ ^ self storeOn: aStream ].
	aStream nextPutAll: 'Character '.
	#(#space #cr #lf #tab #null #backspace #newPage #escape #delete #nbsp)
		detect: [ :name | (Character perform: name) == self ]
		ifFound: [ :name | aStream nextPutAll: name ]
		ifNone: [ aStream nextPutAll: 'value: '; print: self codePoint ]
]

{ #category : 'printing' }
Character >> storeOn: aStream [
	self isLiteral ifTrue: [ ^ aStream nextPut: $$; nextPut: self ].
	aStream nextPut: $(; print: self; nextPut: $)
]

{ #category : 'printing' }
Character >> putOn: aStream [
	aStream nextPut: self
]

{ #category : 'printing' }
Character >> hex [
	^ self codePoint hex
]

{ #category : 'printing' }
Character >> printStringHex [
	^ self codePoint printStringHex
]

{ #category : 'private' }
Character >> changeCase: toUpper [
	<primitive: 648>
]
