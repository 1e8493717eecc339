Object subclass: #Finder!

!Finder methodsFor: 'finding'!
pairSummingTo: total
	#(1 2 3) do: [ :a | #(10 20 30) do: [ :b | a + b = total ifTrue: [ ^ a * b ] ] ].
	^ 0!
at: depth leaveBy: exit
	depth = 0 ifTrue: [ exit value ].
	self at: depth - 1 leaveBy: (exit ifNil: [ [ ^ depth ] ]).
	^ -1!
escaped
	^ [ ^ 1 ]! !

((1 to: 200) inject: 0 into: [ :sum :each | sum + (Finder new pairSummingTo: each) ]) printNl. "=> 360"
(Finder new at: 50 leaveBy: nil) printNl. "=> 50"
([ Finder new escaped value ] on: Error do: [ :error | error class ]) printNl. "=> BlockCannotReturn"
