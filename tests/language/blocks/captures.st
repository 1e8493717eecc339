| makeCounter first second blocks shared |
makeCounter := [ | count | count := 0. [ count := count + 1 ] ].
first := makeCounter value.
second := makeCounter value.
100 timesRepeat: first.
{ first value. second value } printNl. "=> #(101 1)"

"Each iteration has its own variables."
blocks := OrderedCollection new.
1 to: 100 do: [ :each | | double | double := each * 2. blocks add: [ each + double ] ].
(blocks inject: 0 into: [ :sum :each | sum + each value ]) printNl. "=> 15150"

shared := 1.
first := [ shared ].
shared := 2.
first value printNl. "=> 2"
