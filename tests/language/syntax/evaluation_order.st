| a b |
a := 1.
(a + (a := 10)) printNl. "=> 11"
((a := 2) + (a := 3) + a) printNl. "=> 8"
{ a. a := a + 1. a } printNl. "=> #(3 4 4)"
a := b := 7.
(a * b) printNl. "=> 49"
(a + (a := 1); - a) printNl. "=> 6"
