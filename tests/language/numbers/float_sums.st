"A sum that starts as an integer has its first iteration compiled apart."
sum := [ :numbers | | total |
	total := 0.
	1 to: numbers size do: [ :i | total := total + (numbers at: i) ].
	total ].
fold := [ :numbers | numbers inject: 0 into: [ :total :each | total + each ] ].
halves := Array new: 9 withAll: 0.5.
total := 0.
1000 timesRepeat: [ total := total + (sum value: halves) + (fold value: halves) ].
total printNl. "=> 9000.0"
(#(() (0.5) (1 2) (1 0.5 2)) collect: sum) printNl. "=> #(0 0.5 3 3.5)"
(#(() (0.5) (1 2) (1 0.5 2)) collect: fold) printNl. "=> #(0 0.5 3 3.5)"
