"
The cases of a ParametrizedTestCase: each case that was added, with every combination of options.
"
Class {
	#name : 'ParametrizedTestMatrix',
	#superclass : 'Object',
	#instVars : [ 'options', 'cases' ],
	#package : 'SUnit'
}

{ #category : 'initialization' }
ParametrizedTestMatrix >> initialize [
	options := OrderedCollection new.
	cases := OrderedCollection new
]

{ #category : 'adding' }
ParametrizedTestMatrix >> forSelector: aSymbol addOptions: values [
	options add: (values collect: [ :each | aSymbol -> each ] as: Array)
]

{ #category : 'adding' }
ParametrizedTestMatrix >> addCase: associations [
	cases add: (Array streamContents: [ :case |
		associations associationsDo: [ :each | case nextPut: each ] ])
]

{ #category : 'adding' }
ParametrizedTestMatrix >> * aMatrix [
	| product |
	product := self class new.
	self expandMatrix do: [ :own |
		aMatrix expandMatrix do: [ :other | product addCase: own , other ] ].
	^ product
]

{ #category : 'accessing' }
ParametrizedTestMatrix >> isEmpty [
	^ options isEmpty and: [ cases isEmpty ]
]

{ #category : 'accessing' }
ParametrizedTestMatrix >> expandMatrix [
	^ options inject: (cases ifEmpty: [ #(#()) ]) asArray into: [ :heads :choices |
		heads flatCollect: [ :head | choices collect: [ :each | head copyWith: each ] ] ]
]

{ #category : 'converting' }
ParametrizedTestMatrix >> asTestMatrix [
	^ self
]
