"A perform: that performs a perform: leaves no frame. A long chain works, and an endless one is an error."
outcome := [ :block | block on: Error do: [ :error | error class name ] ].

chain := { #negated. #() }.
900 timesRepeat: [ chain := { #perform:withArguments:. chain } ].
(3 perform: #perform:withArguments: withArguments: chain) printNl. "=> -3"

direct := { #perform:withArguments:. nil }.
direct at: 2 put: direct.
mixed := { #perform:withArguments:. #perform:with:with:. nil }.
mixed at: 3 put: mixed.
above := { #perform:withArguments:inSuperclass:. nil. Object }.
above at: 2 put: above.
executed := { nil. ProtoObject >> #withArgs:executeMethod: }.
executed at: 1 put: executed.

outcomes := Set new.
100 timesRepeat: [
	outcomes
		add: (outcome value: [ 3 perform: #perform:withArguments: withArguments: direct ]);
		add: (outcome value: [ 3 perform: #perform:with:with: withArguments: mixed ]);
		add: (outcome value: [ 3 perform: above first withArguments: above inSuperclass: Object ]);
		add: (outcome value: [ 3 withArgs: executed executeMethod: executed last ]) ].
outcomes asArray printNl. "=> #(#StackOverflow)"

"A link that fails runs its own fallback code."
(3 perform: #perform:withArguments: with: #+ with: (OrderedCollection with: 4)) printNl. "=> 7"
