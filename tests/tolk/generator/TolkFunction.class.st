"
A generated function. Its `mutate` parameters come first, and the first of them is `self`.
"
Class {
	#name : 'TolkFunction',
	#superclass : 'Object',
	#instVars : [ 'name', 'mutated', 'plain', 'result', 'body' ],
	#package : 'TolkGenerator'
}

{ #category : 'instance creation' }
TolkFunction class >> name: aString mutated: mutatedPaths plain: plainPaths result: aShape body: aPhrase [
	^ self new setName: aString mutated: mutatedPaths plain: plainPaths result: aShape body: aPhrase
]

{ #category : 'accessing' }
TolkFunction >> result [
	^ result
]

{ #category : 'accessing' }
TolkFunction >> mutatedShapes [
	^ mutated collect: #shape
]

{ #category : 'accessing' }
TolkFunction >> plainShapes [
	^ plain collect: #shape
]

{ #category : 'accessing' }
TolkFunction >> text [
	| parameters |
	parameters := mutated , plain withIndexCollect: [ :each :i |
		(i > mutated size ifTrue: [ '' ] ifFalse: [ 'mutate ' ]) , each name , ': ' , each shape printString ].
	^ 'fun {1}({2}): {3} {4}' format: { name. ', ' join: parameters. result. body text }
]

{ #category : 'calling' }
TolkFunction >> callMutating: targets with: arguments [
	| texts callee |
	texts := (targets collect: [ :each | 'mutate ' , each text ]) , (arguments collect: #text).
	callee := name.
	targets isEmpty ifFalse: [
		callee := targets first text , '.' , name.
		texts := texts allButFirst ].
	^ Phrase text: callee , '(' , (', ' join: texts) , ')' does: [ :locals |
		| own value |
		own := Dictionary new.
		mutated with: targets do: [ :parameter :path | parameter write: (path readIn: locals) in: own ].
		plain with: arguments do: [ :parameter :each | parameter write: (each runIn: locals) in: own ].
		value := body runIn: own.
		mutated with: targets do: [ :parameter :path | path write: (parameter readIn: own) in: locals ].
		value ]
]

{ #category : 'private' }
TolkFunction >> setName: aString mutated: mutatedPaths plain: plainPaths result: aShape body: aPhrase [
	name := aString.
	mutated := mutatedPaths.
	plain := plainPaths.
	result := aShape.
	body := aPhrase
]
