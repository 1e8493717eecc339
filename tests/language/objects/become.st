| a b holder sum |
a := Array with: 1.
b := Array with: 100.
holder := { a. b }.
sum := 0.
1 to: 200 do: [ :each |
	sum := sum + a first.
	each = 150 ifTrue: [ a become: b ] ].
sum printNl. "=> 5150"
holder printNl. "=> #(#(100) #(1))"
a becomeForward: b.
(holder first == holder last) printNl. "=> true"
