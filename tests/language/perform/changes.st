"Whatever was remembered, a change takes effect at once."
| base other leaf object ask |
base := Object subclass: #Base.
other := Object subclass: #Other.
other compile: 'answer ^ #other'.
leaf := base subclass: #Leaf.
object := leaf new.
ask := [
	| last |
	100 timesRepeat: [
		last := [ object perform: #answer ] on: MessageNotUnderstood do: [ :error | #missing ] ].
	{ last. object respondsTo: #answer } printNl ].

ask value. "=> #(#missing false)"
base compile: 'answer ^ #added'.
ask value. "=> #(#added true)"
base compile: 'answer ^ #changed'.
ask value. "=> #(#changed true)"
leaf compile: 'answer ^ #overridden'.
ask value. "=> #(#overridden true)"
leaf removeSelector: #answer.
Smalltalk garbageCollect.
ask value. "=> #(#changed true)"
leaf superclass: other.
ask value. "=> #(#other true)"
other removeSelector: #answer.
ask value. "=> #(#missing false)"
leaf compile: 'perform: aSymbol ^ #intercepted'.
ask value. "=> #(#intercepted false)"
