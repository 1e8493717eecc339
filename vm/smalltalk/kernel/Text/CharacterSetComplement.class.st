"
All the Characters that are not in some set. It can only be asked what it includes.
"
Class {
	#name : 'CharacterSetComplement',
	#superclass : 'Object',
	#instVars : [ 'absent' ],
	#package : 'Text'
}

{ #category : 'instance creation' }
CharacterSetComplement class >> of: aCharacterSet [
	^ self new setAbsent: aCharacterSet
]

{ #category : 'testing' }
CharacterSetComplement >> includes: aCharacter [
	^ (absent includes: aCharacter) not
]

{ #category : 'converting' }
CharacterSetComplement >> complement [
	^ absent
]

{ #category : 'accessing' }
CharacterSetComplement >> size [
	^ Character maxVal + 1 - absent size
]

{ #category : 'accessing' }
CharacterSetComplement >> add: aCharacter [
	^ absent remove: aCharacter ifAbsent: [ aCharacter ]
]

{ #category : 'accessing' }
CharacterSetComplement >> remove: aCharacter [
	^ absent add: aCharacter
]

{ #category : 'private' }
CharacterSetComplement >> setAbsent: aCharacterSet [
	absent := aCharacterSet
]
