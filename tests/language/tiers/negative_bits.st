"Bit operations see negative numbers in two's complement."
| operate |
operate := [ :a :b | { a bitAnd: b. a bitOr: b. a bitXor: b. a bitShift: -2. a << 3. a bitInvert } ].
1 to: 1000 do: [ :each | operate value: each value: 5 ].
(operate value: -7 value: 12) printNl. "=> #(8 -3 -11 -2 -56 6)"
(operate value: -7 value: -12) printNl. "=> #(-16 -3 13 -2 -56 6)"
(operate value: SmallInteger minVal value: -1) printNl.
"=> #(-1152921504606846976 -1 1152921504606846975 -288230376151711744 -9223372036854775808 1152921504606846975)"
