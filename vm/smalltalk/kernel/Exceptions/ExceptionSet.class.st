"
Several kinds of exception for one handler, made with a comma. A minus leaves kinds out.
"
Class {
	#name : 'ExceptionSet',
	#superclass : 'Object',
	#instVars : [ 'selectors', 'exclusions' ],
	#package : 'Exceptions'
}

{ #category : 'initialization' }
ExceptionSet >> initialize [
	selectors := #().
	exclusions := #()
]

{ #category : 'combining' }
ExceptionSet >> add: anExceptionSelector [
	selectors := selectors copyWith: anExceptionSelector.
	^ anExceptionSelector
]

{ #category : 'combining' }
ExceptionSet >> , anExceptionSelector [
	^ self class new
		add: self;
		add: anExceptionSelector;
		yourself
]

{ #category : 'combining' }
ExceptionSet >> - anExceptionSelector [
	^ self copy exclude: anExceptionSelector
]

{ #category : 'testing' }
ExceptionSet >> handles: anException [
	^ (selectors anySatisfy: [ :each | each handles: anException ]) and: [
		exclusions noneSatisfy: [ :each | each handles: anException ] ]
]

{ #category : 'private' }
ExceptionSet >> exclude: anExceptionSelector [
	exclusions := exclusions copyWith: anExceptionSelector
]
