"Code whose self stops being a kind of its class reads missing variables as nil, and cannot harm
the neighbours."
Object subclass: #Wide instanceVariableNames: 'a b c d e'!
Wide subclass: #Heir!
Object subclass: #Deep instanceVariableNames: 'a b c d'!
Object subclass: #Pair instanceVariableNames: 'left right'!

!Wide methodsFor: 'testing'!
filler ^ [ :value | b := c := d := e := value. e ]! !

!Deep methodsFor: 'testing'!
turnInto: other
	a := b := c := d := 1.
	self becomeForward: other.
	1 to: 300 do: [ :each | a := each + 0.5. d := each. other left: a + other left ].
	^ { a. d }! !

!Pair methodsFor: 'testing'!
left ^ left!
left: value left := value! !

filler := Heir new filler.
Heir superclass: Object.
neighbours := (1 to: 3) collect: [ :each | Array new: 1 ].
((1 to: 300) collect: filler) asSet asArray printNl. "=> #(nil)"
Smalltalk garbageCollect.
neighbours printNl. "=> #(#(nil) #(nil) #(nil))"
(Deep new turnInto: Pair new) printNl. "=> #(601.0 nil)"
