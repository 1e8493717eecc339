"Compiled code divides by a constant by multiplying. perform: gives the C function's answers."
random := Random basicNew seed: 7. "new would read the clock, which shows in a trace"
wrong := 0.
#(3 7 10 641 1000000007 1152921504606846975 576460752303423489) do: [ :divisor | | block |
	block := Smalltalk compiler evaluate: ('[ :n | \{ n // {1}. n \\\\ {1} \} ]' format: { divisor }).
	1 to: 1000 do: [ :i | | near |
		near := (random nextInt: SmallInteger maxVal) // divisor * divisor.
		{ near. near - 1. near negated. 1 - near. i - 500. SmallInteger maxVal. SmallInteger minVal } do: [ :n |
			(block value: n) = (#(#// #\\) collect: [ :each | n perform: each withArguments: { divisor } ])
				ifFalse: [ wrong := wrong + 1 ] ] ] ].
wrong printNl. "=> 0"

"A mask shows that the dividend is small."
#(3 7 641 10007 536870913 1073741823) do: [ :divisor | | block |
	block := Smalltalk compiler evaluate: ('[ :n | (n bitAnd: 16r3FFFFFFF) \\\\ {1} ]' format: { divisor }).
	0 to: 1000 do: [ :i | | near |
		near := (16r3FFFFFFF // divisor - i max: 1) * divisor.
		{ near. near - 1. 16r3FFFFFFF - i } do: [ :n |
			(block value: n) = (n perform: #\\ withArguments: { divisor }) ifFalse: [ wrong := wrong + 1 ] ] ] ].
wrong printNl. "=> 0"
