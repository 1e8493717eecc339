Object subclass: #Meter!

!Meter methodsFor: 'measuring'!
step ^ 1!
total
	| sum |
	sum := 0.
	1 to: 300 do: [ :each |
		each = 201 ifTrue: [ Meter compile: 'step ^ 1000'; compile: 'total ^ 0' ].
		sum := sum + self step ].
	^ sum! !

Meter new total printNl. "=> 100200"
Meter new total printNl. "=> 0"
