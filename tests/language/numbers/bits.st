| hash |
{ -1 bitAnd: 255. 12 bitOr: 3. 12 bitXor: 10. -8 >> 1. 1 >> 70. -1 >> 70. 1 bitShift: -1 } printNl. "=> #(255 15 6 -4 0 -1 0)"
hash := 1.
1 to: 200 do: [ :each | hash := (hash << 5 bitXor: each) bitAnd: 16rFFFFFFFFFFFFFFFF ].
hash printNl. "=> 11272270418756599848"
