"Too slow for --gc-stress."
Object subclass: #Well!

!Well methodsFor: 'falling'!
depth: n ^ n = 0 ifTrue: [ 0 ] ifFalse: [ 1 + (self depth: n - 1) ]! !

2 timesRepeat: [ ([ Well new depth: -1 ] on: StackOverflow do: [ :error | #caught ]) printNl ].
"=> #caught"
"=> #caught"
(Well new depth: 100000) printNl. "=> 100000"
