"A site sees one class after another, up to twenty."
| objects sum |
objects := (1 to: 20) collect: [ :each |
	(Object subclass: ('Kind' , each printString) asSymbol)
		compile: 'number ^ ' , each printString;
		new ].
sum := 0.
1 to: 20 do: [ :kinds |
	10 timesRepeat: [ 1 to: kinds do: [ :each | sum := sum + (objects at: each) number ] ] ].
sum printNl. "=> 15400"
