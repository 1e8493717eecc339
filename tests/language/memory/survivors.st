"An old array holds young objects across collections."
| old hash |
old := Array new: 100.
hash := old identityHash.
Smalltalk garbageCollect.
1 to: 1000 do: [ :each |
	old at: each \\ 100 + 1 put: { each. each printString. each * 1.0e300 }.
	each \\ 250 = 0 ifTrue: [ Smalltalk garbageCollectMost ] ].
Smalltalk garbageCollect.
(old inject: 0 into: [ :sum :each | sum + each first + each second asInteger ]) printNl. "=> 190100"
(old identityHash = hash) printNl. "=> true"
