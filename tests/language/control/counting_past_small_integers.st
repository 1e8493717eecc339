| count last |
count := 0.
SmallInteger maxVal - 200 to: SmallInteger maxVal + 2 do: [ :each | count := count + 1. last := each ].
count printNl. "=> 203"
last class printNl. "=> LargePositiveInteger"
0.5 to: 100 do: [ :each | last := each ].
last printNl. "=> 99.5"
1 to: 7 / 2 do: [ :each | last := each ].
last printNl. "=> 3"
