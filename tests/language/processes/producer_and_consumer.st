| queue |
queue := SharedQueue new.
[ 1 to: 200 do: [ :each | queue nextPut: each * 0.5. Processor yield ] ] fork.
((1 to: 200) inject: 0 into: [ :sum :each | sum + queue next ]) printNl. "=> 10050.0"
