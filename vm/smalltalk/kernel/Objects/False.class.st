"
The class of false.
"
Class {
	#name : 'False',
	#superclass : 'Boolean',
	#package : 'Objects'
}

{ #category : 'logic' }
False >> not [
	^ true
]

{ #category : 'logic' }
False >> & aBoolean [
	^ false
]

{ #category : 'logic' }
False >> | aBoolean [
	^ aBoolean
]

{ #category : 'logic' }
False >> and: aBlock [
	^ false
]

{ #category : 'logic' }
False >> or: aBlock [
	^ aBlock value
]

{ #category : 'controlling' }
False >> ifTrue: aBlock [
	^ nil
]

{ #category : 'controlling' }
False >> ifFalse: aBlock [
	^ aBlock value
]

{ #category : 'controlling' }
False >> ifTrue: trueBlock ifFalse: falseBlock [
	^ falseBlock value
]

{ #category : 'controlling' }
False >> ifFalse: falseBlock ifTrue: trueBlock [
	^ falseBlock value
]

{ #category : 'converting' }
False >> asBit [
	^ 0
]

{ #category : 'converting' }
False >> asInteger [
	^ 0
]

{ #category : 'printing' }
False >> printOn: aStream [
	aStream nextPutAll: 'false'
]
