"An object that has never left its loop does so at last, with all that it refers to."
| kept |
1 to: 300 do: [ :each |
	| point pair |
	point := each @ (each * 0.5).
	pair := point -> [ point y + each ].
	each = 290 ifTrue: [ kept := { pair. point } ] ].
(kept first key == kept last) printNl. "=> true"
kept first value value printNl. "=> 435.0"
