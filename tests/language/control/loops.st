| sum i limit |
sum := 0.
1 to: 100 do: [ :each | sum := sum + each ].
sum printNl. "=> 5050"
10 to: 1 by: -3 do: [ :each | sum := sum * 10 + each ].
sum printNl. "=> 50510741"
1 to: 0 do: [ :each | sum := nil ].
sum isNil printNl. "=> false"
i := 0.
[ (i := i + 1) < 50 ] whileTrue.
[ i = 0 ] whileFalse: [ i := i // 2 ].
i printNl. "=> 0"

"The limit is read once."
limit := 3.
1 to: limit do: [ :each | limit := limit + 1 ].
limit printNl. "=> 6"
