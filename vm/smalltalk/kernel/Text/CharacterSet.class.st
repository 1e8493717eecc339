"
A Set of Characters.
"
Class {
	#name : 'CharacterSet',
	#superclass : 'Set',
	#package : 'Text'
}

{ #category : 'instance creation' }
CharacterSet class >> separators [
	^ self withAll: Character separators
]

{ #category : 'instance creation' }
CharacterSet class >> crlf [
	^ self withAll: String crlf
]

{ #category : 'instance creation' }
CharacterSet class >> nonSeparators [
	^ self separators complement
]

{ #category : 'instance creation' }
CharacterSet class >> allByteCharacters [
	^ self withAll: Character allByteCharacters
]

{ #category : 'converting' }
CharacterSet >> complement [
	^ CharacterSetComplement of: self copy
]

{ #category : 'converting' }
CharacterSet >> byteArrayMap [
	^ Character allByteCharacters collect: [ :each | (self includes: each) asBit ] as: ByteArray
]

{ #category : 'converting' }
CharacterSet >> hasWideCharacters [
	^ self anySatisfy: [ :each | each isOctetCharacter not ]
]
