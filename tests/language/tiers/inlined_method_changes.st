"Even an empty method is noticed when it changes or goes, in the middle of the loop that uses it."
Object subclass: #Quiet instanceVariableNames: 'calls'!
Quiet subclass: #Quieter!

!Quiet methodsFor: 'testing'!
notice!
worth ^ 1!
run
	| sum |
	sum := calls := 0.
	1 to: 3000 do: [ :each |
		self notice.
		sum := sum + self worth.
		each = 2000 ifTrue: [ Quiet compile: 'notice calls := calls + 1' ].
		each = 2900 ifTrue: [ Quieter removeSelector: #worth ] ].
	^ { calls. sum }! !

!Quieter methodsFor: 'testing'!
worth ^ 10! !

Quieter new run printNl. "=> #(1000 29100)"
