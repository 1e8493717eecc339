| tries |
([ 1 / 0 ] on: ZeroDivide do: [ :error | error return: 1 ]) printNl. "=> 1"
([ 1 / 0 ] on: MessageNotUnderstood , ZeroDivide do: [ 2 ]) printNl. "=> 2"
([ [ 1 / 0 ] on: Warning do: [ 0 ] ] on: Error do: [ 3 ]) printNl. "=> 3"
([ [ 1 / 0 ] on: Error do: [ :error | error pass ] ] on: Error do: [ 4 ]) printNl. "=> 4"
([ [ 1 / 0 ] on: Error do: [ :error | nil foo ] ] on: MessageNotUnderstood do: [ 5 ]) printNl. "=> 5"
tries := 0.
([ (tries := tries + 1) < 200 ifTrue: [ Error signal ]. tries ] on: Error do: [ :error | error retry ]) printNl. "=> 200"
