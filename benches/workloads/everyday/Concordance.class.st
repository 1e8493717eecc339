"
Dictionaries and strings: counts the words of a text, indexes their lines, and groups anagrams.
"
Class {
	#name : 'Concordance',
	#superclass : 'EverydayProgram',
	#instVars : [ 'lines' ],
	#package : 'Everyday'
}

{ #category : 'initialization' }
Concordance >> initialize [
	super initialize.
	lines := (1 to: 4000) collect: [ :i |
		(' ' join: ((1 to: 10) collect: [ :j | self randomWord ])) capitalized ]
]

{ #category : 'running' }
Concordance >> expected [
	^ 360737933
]

{ #category : 'running' }
Concordance >> run [
	| counts places pairs anagrams |
	counts := Dictionary new.
	places := Dictionary new.
	pairs := Set new.
	lines withIndexDo: [ :line :number |
		| words |
		words := line asLowercase substrings: ' '.
		words do: [ :word |
			counts at: word put: (counts at: word ifAbsent: [ 0 ]) + 1.
			(places at: word ifAbsentPut: [ OrderedCollection new ]) add: number ].
		words overlappingPairsDo: [ :first :second | pairs add: first , '-' , second ] ].
	anagrams := counts keys groupedBy: [ :word | word sorted ].
	^ self digest: {
		counts size.
		pairs size.
		anagrams size.
		counts values max.
		(places at: 'the') last.
		counts keys count: [ :word |
			(word beginsWith: 'st') or: [ word includesSubstring: 'ion' ] ] }
]
