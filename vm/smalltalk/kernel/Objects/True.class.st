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

{ #category : 'printing' }
True >> printString [
	^ 'true'
]
