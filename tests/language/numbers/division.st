| wrong |
{ -7 // 2. -7 \\ 2. -7 quo: 2. -7 rem: 2. 7 \\ -2 } printNl. "=> #(-4 1 -3 -1 -1)"
(6 / 3) printNl. "=> 2"
(6 / 4) printNl. "=> (3/2)"
wrong := 0.
-20 to: 20 do: [ :a |
	#(-8 -3 -1 1 2 7) do: [ :b | a // b * b + (a \\ b) = a ifFalse: [ wrong := wrong + 1 ] ] ].
wrong printNl. "=> 0"
([ 200 to: 0 by: -1 do: [ :each | 1000 // each ] ] on: ZeroDivide do: [ :error | #zero ]) printNl. "=> #zero"
