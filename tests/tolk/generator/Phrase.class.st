"
Some Tolk source, and a model of what it does. The model's tensors and tuples are Arrays that never
change, so it needs no notion of sharing.
"
Class {
	#name : 'Phrase',
	#superclass : 'Object',
	#instVars : [ 'text', 'action' ],
	#package : 'TolkGenerator'
}

{ #category : 'instance creation' }
Phrase class >> text: aString does: aBlock [
	^ self new setText: aString action: aBlock
]

{ #category : 'accessing' }
Phrase >> text [
	^ text
]

{ #category : 'evaluating' }
Phrase >> runIn: locals [
	^ action value: locals
]

{ #category : 'private' }
Phrase >> setText: aString action: aBlock [
	text := aString.
	action := aBlock
]
