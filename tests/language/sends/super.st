Object subclass: #Animal!
Animal subclass: #Dog!
Dog subclass: #Puppy!

!Animal methodsFor: 'describing'!
describe ^ 'an animal that says ' , self sound!
sound ^ '...'! !

!Dog methodsFor: 'describing'!
describe ^ super describe , ' loudly'!
sound ^ 'woof'!
quietly ^ [ super sound ] value! !

!Puppy methodsFor: 'describing'!
sound ^ 'yip'! !

!Dog class methodsFor: 'instance creation'!
new ^ super new yourself! !

100 timesRepeat: [ Dog new describe ].
Puppy new describe displayNl. "=> an animal that says yip loudly"
Puppy new quietly displayNl. "=> ..."
Puppy class superclass printNl. "=> Dog class"
