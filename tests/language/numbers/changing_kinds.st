"One site sees integers for long, and then every other kind of number."
| add |
add := [ :a :b | a + b ].
1 to: 300 do: [ :each | add value: each value: 1 ].
(add value: 1 value: 0.5) printNl. "=> 1.5"
(add value: 0.5 value: 0.25) printNl. "=> 0.75"
(add value: 1 / 3 value: 2 / 3) printNl. "=> 1"
(add value: SmallInteger maxVal value: 1) printNl. "=> 1152921504606846976"
(add value: 1 @ 2 value: 1) printNl. "=> (2@3)"
(add value: 2 value: 2) printNl. "=> 4"
