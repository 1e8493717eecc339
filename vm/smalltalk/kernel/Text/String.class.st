"
A sequence of Characters.
"
Class {
	#name : 'String',
	#superclass : 'ArrayedCollection',
	#package : 'Text'
}

{ #category : 'constants' }
String class >> lf [
	^ 10 asCharacter asString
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

{ #category : 'comparing' }
String >> = anObject [
	<primitive: 640>
	^ false
]

{ #category : 'comparing' }
String >> isString [
	^ true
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
String >> asInteger [
	<primitive: 644>
	^ nil
]

{ #category : 'converting' }
String >> withArticle [
	^ 'a ' , self
]

{ #category : 'converting' }
String >> printString [
	^ '''' , self , ''''
]
