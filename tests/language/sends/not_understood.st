ProtoObject subclass: #Recorder instanceVariableNames: 'count' classVariableNames: '' package: 'Tests'!

!Recorder methodsFor: 'recording'!
doesNotUnderstand: aMessage
	count := (count ifNil: [ 0 ]) + 1.
	^ { count. aMessage selector. aMessage arguments }! !

recorder := Recorder new.
100 timesRepeat: [ recorder poke ].
(recorder at: 1 put: 2) printNl. "=> #(101 #at:put: #(1 2))"
(recorder + 3) printNl. "=> #(102 #+ #(3))"
([ 1 + nil poke ] on: MessageNotUnderstood do: [ :error | error resume: 4 ]) printNl. "=> 5"
