Object subclass: #Ticket instanceVariableNames: '' classVariableNames: 'Issued' package: 'Tests'!
Ticket class instanceVariableNames: 'own'!
Ticket subclass: #GoldTicket!

!Ticket class methodsFor: 'counting'!
issue
	Issued := (Issued ifNil: [ 0 ]) + 1.
	own := (own ifNil: [ 0 ]) + 1.
	^ { Issued. own }! !

100 timesRepeat: [ Ticket issue ].
GoldTicket issue printNl. "=> #(101 1)"
Ticket issue printNl. "=> #(102 101)"
