"Fills the heap with records of 64 bytes and a table of them, and then replaces records at random
among short-lived garbage. The argument is the live size in MiB. See scripts/pauses."
Object subclass: #Record instanceVariableNames: 'key a b c d e f' classVariableNames: '' package: 'Workloads'!

!Record methodsFor: 'accessing'!
key ^ key!
key: anInteger key := anInteger! !

| count table recent seed sum |
count := Smalltalk arguments first asNumber * 1024 * 1024 // 72.
table := (1 to: count) collect: [ :each | Record new key: each ].
recent := Array new: 100.
seed := 1.
1 to: count do: [ :step | | index |
	1 to: 10 do: [ :each | recent at: step + each \\ 100 + 1 put: (Record new key: each) ].
	seed := seed * 16807 \\ 2147483647.
	index := seed \\ count + 1.
	table at: index put: (Record new key: index) ].
sum := table inject: 0 into: [ :total :each | total + each key ].
sum = (count * (count + 1) / 2) ifFalse: [ Error signal: 'the table has lost records' ]
