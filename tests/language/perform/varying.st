| selectors sum |
selectors := #(negated negated negated squared).
sum := 0.
1 to: 300 do: [ :each | sum := sum + (2 perform: (selectors at: each // 100 + 1)) ].
sum printNl. "=> -594"
#(2 2.5 $a) do: [ :each | (each perform: #isNumber) printNl ].
"=> true"
"=> true"
"=> false"
