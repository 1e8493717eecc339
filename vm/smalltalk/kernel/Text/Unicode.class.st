"
Pharo's front for the properties of Characters.
"
Class {
	#name : 'Unicode',
	#superclass : 'Object',
	#package : 'Text'
}

{ #category : 'characters' }
Unicode class >> value: codePoint [
	^ codePoint asCharacter
]

{ #category : 'characters' }
Unicode class >> charFromUnicode: codePoint [
	^ codePoint asCharacter
]

{ #category : 'characters' }
Unicode class >> maxValue [
	^ 16r10FFFF
]

{ #category : 'characters' }
Unicode class >> toUppercase: aCharacter [
	^ aCharacter asUppercase
]

{ #category : 'characters' }
Unicode class >> toLowercase: aCharacter [
	^ aCharacter asLowercase
]

{ #category : 'characters' }
Unicode class >> digitValueOf: aCharacter [
	^ aCharacter digitValue
]

{ #category : 'characters' }
Unicode class >> isLetter: aCharacter [
	^ aCharacter isLetter
]

{ #category : 'characters' }
Unicode class >> isDigit: aCharacter [
	^ aCharacter isDigit
]

{ #category : 'characters' }
Unicode class >> isUppercase: aCharacter [
	^ aCharacter isUppercase
]

{ #category : 'characters' }
Unicode class >> isLowercase: aCharacter [
	^ aCharacter isLowercase
]

{ #category : 'characters' }
Unicode class >> isNonspacingMark: aCharacter [
	^ aCharacter isNonspacingMark
]

{ #category : 'characters' }
Unicode class >> isEnclosingMark: aCharacter [
	^ aCharacter isEnclosingMark
]

{ #category : 'characters' }
Unicode class >> isSpacingCombiningMark: aCharacter [
	^ aCharacter isSpacingCombiningMark
]
