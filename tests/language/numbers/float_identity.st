"A Float's box may be dropped and made again, which no program can see."
Object subclass: #Gauge instanceVariableNames: 'level'!

!Gauge methodsFor: 'testing'!
fill: aFloat level := aFloat * 1.0e300!
isItself ^ level == level!
keeps: aFloat | product | product := aFloat * 1.0e300. ^ [ { product } ] opaqueValue first == product!
isFoundIn: aSet ^ aSet includes: level! !

gauge := Gauge new.
set := IdentitySet with: 2.0e300.
((1 to: 1000) allSatisfy: [ :each |
	(gauge fill: 2.0) isItself & (gauge keeps: 2.0) & (gauge isFoundIn: set) ]) printNl. "=> true"
((1 to: 100) anySatisfy: [ :each |
	{ 0.0. 1.0e300. 1. Float infinity. nil } with: { -0.0. 1.0e301. 1.0. Float infinity negated. 1.0e300 }
		collect: [ :a :b | a == b ifTrue: [ ^ self ] ].
	Float nan ~~ Float nan ]) printNl. "=> false"
