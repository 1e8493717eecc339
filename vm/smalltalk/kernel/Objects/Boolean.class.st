"
What true and false share. The compiler open-codes the conditionals when they have literal blocks.
"
Class {
	#name : 'Boolean',
	#superclass : 'Object',
	#package : 'Objects'
}

{ #category : 'logic' }
Boolean >> xor: aBoolean [
	^ self ~~ aBoolean value
]

{ #category : 'logic' }
Boolean >> eqv: aBoolean [
	^ self == aBoolean
]

{ #category : 'logic' }
Boolean >> ==> aBlock [
	^ self not or: [ aBlock value ]
]

{ #category : 'logic' }
Boolean >> and: first and: second [
	^ self and: [ first value and: [ second value ] ]
]

{ #category : 'logic' }
Boolean >> or: first or: second [
	^ self or: [ first value or: [ second value ] ]
]

{ #category : 'testing' }
Boolean >> isBoolean [
	^ true
]

{ #category : 'testing' }
Boolean >> isLiteral [
	^ true
]
