"
The class of true.
"
Class {
	#name : 'True',
	#superclass : 'Boolean',
	#package : 'Objects'
}

{ #category : 'logic' }
True >> not [
	^ false
]

{ #category : 'logic' }
True >> & aBoolean [
	^ aBoolean
]

{ #category : 'logic' }
True >> | aBoolean [
	^ true
]

{ #category : 'logic' }
True >> and: aBlock [
	^ aBlock value
]

{ #category : 'logic' }
True >> or: aBlock [
	^ true
]

{ #category : 'controlling' }
True >> ifTrue: aBlock [
	^ aBlock value
]

{ #category : 'controlling' }
True >> ifFalse: aBlock [
	^ nil
]

{ #category : 'controlling' }
True >> ifTrue: trueBlock ifFalse: falseBlock [
	^ trueBlock value
]

{ #category : 'controlling' }
True >> ifFalse: falseBlock ifTrue: trueBlock [
	^ trueBlock value
]

{ #category : 'converting' }
True >> asBit [
	^ 1
]

{ #category : 'converting' }
True >> asInteger [
	^ 1
]

{ #category : 'printing' }
True >> printOn: aStream [
	aStream nextPutAll: 'true'
]
