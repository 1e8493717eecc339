Object subclass: #Guard instanceVariableNames: 'log' classVariableNames: '' package: 'Tests'!

!Guard methodsFor: 'unwinding'!
log ^ log ifNil: [ log := OrderedCollection new ]!
leave
	[ [ ^ #left ] ensure: [ self log add: 1 ] ] ifCurtailed: [ self log add: 2 ].
	self log add: 3!
override
	[ ^ #first ] ensure: [ ^ #second ]!
handle
	[ [ Error signal ] ensure: [ self log add: #cleaned ] ] on: Error do: [ self log add: #handled ].
	[ 1 ] ifCurtailed: [ self log add: #curtailed ]! !

100 timesRepeat: [ Guard new leave; override; handle ].
(Guard new leave; log) asArray printNl. "=> #(1 2)"
Guard new override printNl. "=> #second"
(Guard new handle; log) asArray printNl. "=> #(#handled #cleaned)"
