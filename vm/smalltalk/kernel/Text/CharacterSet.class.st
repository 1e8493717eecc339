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

{ #category : 'converting' }
CharacterSet >> complement [
	^ CharacterSetComplement of: self
]
