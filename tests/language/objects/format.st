| objects formats |
objects := { Object new. 1 @ 2. #(1). WeakArray new: 1. DoubleWordArray new: 1. WordArray new: 1.
	DoubleByteArray new: 1. ByteArray new: 1. ByteArray new: 8 }.
100 timesRepeat: [ formats := objects collect: [ :each | each format ] ].
formats printNl. "=> #(0 1 2 4 9 11 15 23 16)"
([ 3 format ] on: Error do: [ :error | #failed ]) printNl. "=> #failed"
