| try sum array |
try := [ :block | block on: Error do: [ :error | error class ] ].
array := (1 to: 200) asArray.
sum := 0.
(try value: [ 1 to: 201 do: [ :each | sum := sum + (array at: each) ] ]) printNl. "=> SubscriptOutOfBounds"
sum printNl. "=> 20100"
(try value: [ array at: 0 put: 1 ]) printNl. "=> SubscriptOutOfBounds"
array := ByteArray new: 300.
try value: [ 1 to: 300 do: [ :each | array at: each put: each ] ].
{ array at: 255. array at: 256 } printNl. "=> #(255 0)"
#(254 255 256 40000) do: [ :size | sum := sum + (Array new: size) size ].
sum printNl. "=> 60865"
