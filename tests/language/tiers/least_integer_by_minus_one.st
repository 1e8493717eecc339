"The one quotient of two SmallIntegers that is none."
{ [ :a :b | a / b ]. [ :a :b | a // b ]. [ :a :b | a quo: b ]. [ :a :b | a * b ]. [ :a :b | a / -1 ] } do: [ :operation |
	1 to: 1000 do: [ :each | operation value: each * 2 value: (each odd ifTrue: [ 2 ] ifFalse: [ -1 ]) ].
	((operation value: SmallInteger minVal value: -1) - SmallInteger maxVal) printNl ].
"=> 1"
"=> 1"
"=> 1"
"=> 1"
"=> 1"
