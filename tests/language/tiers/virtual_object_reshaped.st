"An object that compiled code has optimized away gets its class's new shape too."
Object subclass: #Pair instanceVariableNames: 'first'.
Pair compile: 'first ^ first'; compile: 'first: x first := x'.
Pair class compile: 'keep: x across: aBlock | pair | pair := self basicNew first: x. aBlock opaqueValue. ^ pair first'.
round := 0.
reshape := [ round = 3000 ifTrue: [ Object subclass: #Pair instanceVariableNames: 'a b c first' ] ].
((1 to: 3000) sum: [ :each | round := each. Pair keep: each across: reshape ]) printNl. "=> 4501500"
