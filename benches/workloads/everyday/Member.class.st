"
Someone in the Network.
"
Class {
	#name : 'Member',
	#superclass : 'Object',
	#instVars : [ 'name', 'posts', 'friends' ],
	#package : 'Everyday'
}

{ #category : 'initialization' }
Member >> name: aString [
	name := aString.
	posts := OrderedCollection new.
	friends := OrderedCollection new
]

{ #category : 'accessing' }
Member >> name [
	^ name
]

{ #category : 'accessing' }
Member >> friends [
	^ friends
]

{ #category : 'accessing' }
Member >> posts [
	^ posts
]

{ #category : 'posting' }
Member >> post: anArray [
	posts addLast: anArray.
	posts size > 3 ifTrue: [ posts removeFirst ]
]
