"Objects that compiled code never allocated can be found and used all the same."
Object subclass: #Note instanceVariableNames: 'text'!

!Note methodsFor: 'testing'!
text ^ text!
text: anObject text := anObject!
during: aBlock aBlock opaqueValue. ^ text! !

!Object methodsFor: 'testing'!
readAfter: aBlock ^ (Note new text: 1) during: aBlock!
leaveAfter: aBlock (Note new text: [ ^ #left ]) during: aBlock. ^ #stayed! !

action := [ 1 ].
1 to: 1000 do: [ :each | [ nil readAfter: action ] opaqueValue. [ nil leaveAfter: action ] opaqueValue ].
action := [ (thisContext findContextSuchThat: [ :each | each selector = #during: ]) receiver text value ].
[ nil leaveAfter: action ] opaqueValue printNl. "=> #left"
action := [ Note allInstances do: [ :each | each text: 2 ] ].
[ nil readAfter: action ] opaqueValue printNl. "=> 2"
