"
A large live heap, parts of which each run replaces.
"
Class {
	#name : 'Network',
	#superclass : 'EverydayProgram',
	#instVars : [ 'members', 'byName' ],
	#package : 'Everyday'
}

{ #category : 'initialization' }
Network >> initialize [
	super initialize.
	members := (1 to: 300000) collect: [ :i | Member new name: 'member' , i printString ].
	byName := Dictionary new.
	members do: [ :each |
		byName at: each name put: each.
		4 timesRepeat: [ each friends add: self anyMember ].
		3 timesRepeat: [ each post: { self randomWord. 0 } ] ]
]

{ #category : 'running' }
Network >> expected [
	^ 264931953
]

{ #category : 'running' }
Network >> run [
	seed := 1.
	^ self digest: ((1 to: 100000) collect: [ :time |
		| author |
		author := byName at: self anyMember name.
		author post: { author name , ' at ' , time printString. time }.
		(author friends collect: [ :each | each posts size + each name size ]) sum
		+ author posts last first size ])
]

{ #category : 'private' }
Network >> anyMember [
	^ members at: (self random: members size) + 1
]
