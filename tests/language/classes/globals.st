"A global that has long been constant changes inside a loop."
| sum |
Smalltalk at: #Rate put: 1.
sum := 0.
1 to: 300 do: [ :each |
	each = 251 ifTrue: [ Smalltalk at: #Rate put: 0.5 ].
	sum := sum + Rate ].
sum printNl. "=> 275.0"
Smalltalk removeKey: #Rate.
([ Rate ] on: Error do: [ :error | error class ]) printNl. "=> VariableNotDeclared"
