"A perform: that fails leaves the values around it alone."
| sum |
sum := 0.
1 to: 1000 do: [ :each |
	| selector |
	selector := each \\ 400 = 0 ifTrue: [ #negated ] ifFalse: [ #+ ].
	sum := sum + each + ([ each perform: selector with: 1 ] on: Error do: [ :error | 0 ]) - each ].
sum printNl. "=> 500298"
