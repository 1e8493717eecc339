| yes |
(1 > 2 ifTrue: [ #a ]) printNl. "=> nil"
(1 > 2 ifFalse: [ #a ] ifTrue: [ #b ]) printNl. "=> #a"
(false and: [ 1 / 0 ]) printNl. "=> false"
(false or: [ 5 ]) printNl. "=> 5"
(nil ifNil: [ 1 ] ifNotNil: [ :it | it ]) printNl. "=> 1"
(4 ifNotNil: [ :it | it + 1 ]) printNl. "=> 5"
(4 ifNil: [ 0 ]) printNl. "=> 4"
yes := [ #yes ].
(true ifTrue: yes) printNl. "=> #yes"
([ 3 ifTrue: [ 1 ] ] on: Error do: [ :error | error class ]) printNl. "=> NonBooleanReceiver"
