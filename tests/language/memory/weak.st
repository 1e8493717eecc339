| weak kept |
weak := WeakArray new: 100.
kept := Object new.
1 to: 100 do: [ :each | weak at: each put: (each = 1 ifTrue: [ kept ] ifFalse: [ Object new ]) ].
Smalltalk garbageCollect.
(weak first == kept) printNl. "=> true"
"The last one made may still be in a register."
((weak count: [ :each | each notNil ]) <= 2) printNl. "=> true"
