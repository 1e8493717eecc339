"Code that has only compared small integers with Floats must not round a large one."
| compare last |
compare := [ :integer :float | { integer < float. integer = float. integer > float. float >= integer } ].
last := [ :integer :float |
	1 to: 1000 do: [ :each | compare value: each value: 0.5 ].
	compare value: integer value: float ].
(last value: 9007199254740993 value: 9007199254740992.0) printNl. "=> #(false false true false)"
(last value: SmallInteger maxVal value: 1152921504606846976.0) printNl. "=> #(true false false true)"
(last value: -9007199254740993 value: -9007199254740992.0) printNl. "=> #(true false false true)"
