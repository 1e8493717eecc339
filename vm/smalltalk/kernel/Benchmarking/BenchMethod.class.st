"
One benchmark of facet bench. Sends>>benchRecursive has the name Sends.recursive. An instance-side
method runs on a new instance.
"
Class {
	#name : 'BenchMethod',
	#superclass : 'Object',
	#instVars : [ 'behavior', 'selector' ],
	#package : 'Benchmarking'
}

{ #category : 'instance creation' }
BenchMethod class >> allLoaded [
	| classes |
	classes := Smalltalk loadedClasses reject: [ :each | each property: #isKernel ].
	^ (classes flatCollect: [ :each | (self allIn: each) , (self allIn: each class) ])
		sorted: [ :a :b | a name <= b name ]
]

{ #category : 'instance creation' }
BenchMethod class >> allIn: aBehavior [
	^ (aBehavior selectors asArray select: [ :each | self isBenchmarkSelector: each ])
		collect: [ :each | self new setBehavior: aBehavior selector: each ]
]

{ #category : 'instance creation' }
BenchMethod class >> isBenchmarkSelector: aSymbol [
	^ aSymbol numArgs = 0 and: [ aSymbol beginsWith: 'bench' ]
]

{ #category : 'initialization' }
BenchMethod >> setBehavior: aBehavior selector: aSymbol [
	behavior := aBehavior.
	selector := aSymbol
]

{ #category : 'accessing' }
BenchMethod >> name [
	^ behavior instanceSide name asString , '.' , self shortName
]

{ #category : 'accessing' }
BenchMethod >> shortName [
	^ (selector size > 5 and: [ (selector at: 6) isUppercase ])
		ifTrue: [ (selector asString allButFirst: 5) uncapitalized ]
		ifFalse: [ selector asString ]
]

{ #category : 'testing' }
BenchMethod >> matches: aPattern [
	^ { self name. self shortName. selector. behavior instanceSide name } anySatisfy: [ :each |
		aPattern match: each ]
]

{ #category : 'running' }
BenchMethod >> run [
	(behavior isMeta ifTrue: [ behavior instanceSide ] ifFalse: [ behavior new ]) perform: selector
]
