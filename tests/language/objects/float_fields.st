"The JIT keeps instance variables raw while they hold only Floats. Nothing may show that."
Object subclass: #Gauge instanceVariableNames: 'level label' classVariableNames: '' package: 'Tests'!

!Gauge methodsFor: 'accessing'!
level ^ level!
level: aNumber level := aNumber!
label ^ label!
raise level := level + 0.5. label := Array with: level!
raiseAfter: aBlock aBlock value. ^ level! !

count := 0.
warm := [ | class gauge |
	count := count + 1.
	class := Object subclass: ('Gauge', count printString) asSymbol
		instanceVariableNames: 'level label' classVariableNames: '' package: 'Tests'.
	Gauge methods do: [ :each | class compile: each sourceCode ].
	gauge := class new level: 0.0.
	2000 timesRepeat: [ gauge raise ].
	gauge ].

gauge := warm value.
Smalltalk garbageCollect.
{ gauge level. gauge instVarAt: 1. gauge copy level. gauge label } printNl. "=> #(1000.0 1000.0 1000.0 #(1000.0))"
(#(1.0e300 -0.0 5.0e-324) collect: [ :each | gauge level: each. Smalltalk garbageCollect. gauge level ]) printNl. "=> #(1.0e300 -0.0 5.0e-324)"
(gauge level: Float nan) level isNaN printNl. "=> true"
other := gauge copy level: 1.0e200.
(gauge level: 'text') level printNl. "=> 'text'"
other level printNl. "=> 1.0e200"

gauge := warm value.
{ gauge class new instVarAt: 1. gauge class new level. gauge level } printNl. "=> #(nil nil 1000.0)"

gauge := warm value.
other := gauge copy.
gauge instVarAt: 1 put: 7.
{ gauge level. other level } printNl. "=> #(7 1000.0)"

gauge := warm value.
subclass := gauge class subclass: #Dial instanceVariableNames: 'unit' classVariableNames: '' package: 'Tests'.
other := subclass new level: 2.0.
other raise.
(other instVarAt: 1) printNl. "=> 2.5"
gauge level: nil.
{ gauge level. other level } printNl. "=> #(nil 2.5)"

gauge := warm value.
(gauge raiseAfter: [ gauge becomeForward: #key -> 3 ]) printNl. "=> #key"

gauge := warm value.
Object subclass: gauge class name instanceVariableNames: 'label extra level' classVariableNames: '' package: 'Tests'.
{ gauge level. gauge label. gauge instVarAt: 2 } printNl. "=> #(1000.0 #(1000.0) nil)"

"A temporary instance is virtual when its class changes."
gauge := warm value.
class := gauge class.
sum := 0.
1 to: 3000 do: [ :i | | temporary |
	temporary := class new level: i asFloat.
	i = 2500 ifTrue: [ gauge level: #other ].
	sum := sum + temporary level ].
sum printNl. "=> 4501500.0"
