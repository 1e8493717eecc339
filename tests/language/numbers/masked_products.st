"Compiled code computes a product that is only masked without making a LargeInteger."
exact := [ :a :b :c :mask | (a perform: #* with: b) + c bitAnd: mask ].
edges := { 0. 1. -1. 1103515245. -2246822519. SmallInteger maxVal. SmallInteger minVal }.
wrong := 0.
check := [ :a :b :c |
	(a * b + c bitAnd: 16rFFFFFFFF) = (exact value: a value: b value: c value: 16rFFFFFFFF)
		ifFalse: [ wrong := wrong + 1 ].
	a * b - c \\ 4096 = (exact value: a value: b value: c negated value: 4095)
		ifFalse: [ wrong := wrong + 1 ].
	(a * b + c bitAnd: 16rFFFFFFFFFFFFFFF) = (exact value: a value: b value: c value: SmallInteger maxVal)
		ifFalse: [ wrong := wrong + 1 ] ].
5 timesRepeat: [ edges do: [ :a | edges do: [ :b | edges do: [ :c | check value: a value: b value: c ] ] ] ].
check value: 3 value: 5 value: 1 << 70 + 1.
check value: 1 << 64 + 3 value: 5 value: 1.
wrong printNl. "=> 0"

"Here the product itself is still needed."
both := [ :a | | product low | product := a * a. low := product bitAnd: 255. { product. low } ].
1000 timesRepeat: [ both value: 1 << 40 + 1 ].
(both value: 1 << 40 + 1) printNl. "=> #(1208925819616828197961729 1)"

remainder := [ :a | a * 3 + 1 \\ 8 ].
1000 timesRepeat: [ remainder value: 5 ].
{ remainder value: 5. remainder value: 2.5. remainder value: 1 / 2 } printString printNl. "=> '{0. 0.5. (5/2)}'"
