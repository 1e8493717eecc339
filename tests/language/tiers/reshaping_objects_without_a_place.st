"An object that compiled code never allocated keeps its values when its class changes shape."
Object subclass: #Pair instanceVariableNames: 'left right'!

!Pair methodsFor: 'testing'!
left: first right: second left := first. right := second!
both ^ { left. right }! !

!Object methodsFor: 'testing'!
bothAfter: aBlock
	| pair |
	pair := Pair basicNew left: 1 right: 2.
	aBlock opaqueValue.
	^ pair both! !

action := [ 1 ].
1 to: 1000 do: [ :each | [ nil bothAfter: action ] opaqueValue ].
action := [ Pair instanceVariableNames: 'pad right more left' ].
[ nil bothAfter: action ] opaqueValue printNl. "=> #(1 2)"

"A class that compiled code knows as a constant stays that class."
!Object methodsFor: 'testing'!
classAfter: aBlock
	| class |
	class := Pair.
	aBlock opaqueValue.
	^ class! !

action := [ 1 ].
1 to: 1000 do: [ :each | [ nil classAfter: action ] opaqueValue ].
action := [ Pair instanceVariableNames: 'left right' ].
([ nil classAfter: action ] opaqueValue == Pair) printNl. "=> true"
