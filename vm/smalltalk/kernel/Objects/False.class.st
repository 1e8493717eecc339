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

{ #category : 'printing' }
False >> printString [
	^ 'false'
]
