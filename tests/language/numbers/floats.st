| x nan count |
(0.1 + 0.2) printNl. "=> 0.30000000000000004"
{ 1.0 class. 1.0e300 class. 1.0e-300 class. 0.0 class } printNl. "=> an Array(SmallFloat64 BoxedFloat64 BoxedFloat64 SmallFloat64)"
x := 1.0.
1 to: 300 do: [ :each | x := x * 8 ].
1 to: 300 do: [ :each | x := x / 8 ].
x printNl. "=> 1.0"
nan := Float nan.
count := 0.
1 to: 200 do: [ :each |
	(nan < 1.0) | (nan >= 1.0) | (nan = nan) ifTrue: [ count := count + 1000 ].
	nan ~= nan ifTrue: [ count := count + 1 ] ].
count printNl. "=> 200"
(0.0 * -1) printNl. "=> -0.0"
(9007199254740993 = 9007199254740992.0) printNl. "=> false"
