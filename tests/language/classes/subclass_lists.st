"A class's list of subclasses follows a change of superclass, also one that fails, and unloading."
Object subclass: #Left.
Object subclass: #Right instanceVariableNames: 'part'.
Left subclass: #Moved.
Left subclass: #Stuck instanceVariableNames: 'part'.
Moved superclass: Right.
[ Stuck superclass: Right ] on: Error do: [ :error | ].
{ Left subclasses. Right subclasses } printNl. "=> an Array(an Array(Stuck) an Array(Moved))"
{ Left class subclasses. Right class subclasses } printNl. "=> an Array(an Array(Stuck class) an Array(Moved class))"

20 timesRepeat: [ Right newAnonymousSubclass ].
Smalltalk garbageCollect.
Object subclass: #Right instanceVariableNames: 'other part'.
Right subclasses printNl. "=> an Array(Moved)"
Moved instSize printNl. "=> 2"
