"The classes that generated programs work with. `code` boils a value down to a SmallInteger, and
`digest` does so for an object with its parts."

Object subclass: #Subject instanceVariableNames: 'count ratio thing'
	classVariableNames: 'Sum Ticks Count Ratio Shared Long Kept Chosen' package: 'Agreement'!
Subject subclass: #Heir instanceVariableNames: 'extra' classVariableNames: '' package: 'Agreement'!
Subject subclass: #Twin instanceVariableNames: '' classVariableNames: '' package: 'Agreement'!
Object subclass: #Cell instanceVariableNames: 'x y link' classVariableNames: '' package: 'Agreement'!
Cell subclass: #WideCell instanceVariableNames: 'z' classVariableNames: '' package: 'Agreement'!
Cell variableSubclass: #Row instanceVariableNames: '' classVariableNames: '' package: 'Agreement'!
Object subclass: #Stranger instanceVariableNames: 'link y x' classVariableNames: '' package: 'Agreement'!

!Object methodsFor: 'agreement'!
code ^ 11!
digest ^ self code!
weight ^ 2!
orInteger ^ 5!
orFloat ^ 0.25!
orCell ^ Cell x: 1.5 y: 2.5!
touch! !

!UndefinedObject methodsFor: 'agreement'!
code ^ 13! !

!Boolean methodsFor: 'agreement'!
code ^ self ifTrue: [ 17 ] ifFalse: [ 19 ]! !

!Integer methodsFor: 'agreement'!
code ^ self \\ 1000000007!
weight ^ self bitAnd: 7!
orInteger ^ self! !

!Float methodsFor: 'agreement'!
code "Which NaN an operation answers is left open." ^ self = self ifTrue: [ self asIEEE64BitWord code ] ifFalse: [ 23 ]!
weight ^ 0.5!
orFloat ^ self! !

!Fraction methodsFor: 'agreement'!
code ^ self numerator code - self denominator code! !

!Character methodsFor: 'agreement'!
code ^ self asInteger! !

!String methodsFor: 'agreement'!
code ^ self hash code!
digest ^ self code! !

!SequenceableCollection methodsFor: 'agreement'!
code ^ self size!
digest | sum | sum := 0. 1 to: self size do: [ :i | sum := (sum * 3 + (self at: i) code) code ]. ^ sum! !

!Point methodsFor: 'agreement'!
code ^ self x code - self y code! !

!Exception methodsFor: 'agreement'!
code ^ self class name code! !

!Cell class methodsFor: 'making'!
x: first y: second ^ self basicNew x: first; y: second; yourself! !

!Cell methodsFor: 'accessing'!
x ^ x!
y ^ y!
link ^ link!
x: value x := value!
y: value y := value!
link: value link := value!
orCell ^ self!
weight ^ x!
code ^ self class name size!
digest ^ self code + (x code * 3) + (y code * 5) + link code!
+ other ^ Cell x: x + other x y: y + other y!
scaled: factor ^ self class x: x * factor y: y * factor!
dot: other ^ x * other x + (y * other y)!
move: step x := x + step. y := y - step!
swap | old | old := x. x := y. y := old!
quotient: count | sum | sum := 0. 1 to: count do: [ :i | sum := sum + (count // y) + (link at: (x bitAnd: 1) + 1) ]. ^ sum!
chain: count | sum | sum := 0. 1 to: count do: [ :i | sum := sum + (link x * x) ]. ^ sum!
reader ^ [ x ]!
writer ^ [ :value | y := value ]!
around: aBlock | old | old := x. aBlock value. x := y. y := old. ^ x!
spin: other | sum | sum := 0. 1 to: 3 do: [ :i | sum := sum + x code. other x: i + 0.5. y := x ]. ^ sum! !

!WideCell methodsFor: 'accessing'!
move: step super move: step. z := x!
digest ^ super digest + z code! !

!Row class methodsFor: 'making'!
x: first y: second ^ (self basicNew: 2) x: first; y: second; yourself! !

!Stranger methodsFor: 'accessing'!
x ^ x!
y ^ y!
link ^ link!
x: value x := value!
y: value y := value!
link: value link := value!
orCell ^ self!
digest ^ x code + (y code * 7) + link code!
doesNotUnderstand: aMessage ^ aMessage arguments size! !

!Subject class methodsFor: 'running'!
start: length Long := Array new: length. Smalltalk at: #Setting put: 6. Sum := Ticks := Count := 0. Ratio := 1.5. Shared := Cell x: 0.5 y: 1.5. Kept := [ 1 ]. Chosen := #weight!
report Smalltalk write: Sum printString , ' ' to: 1! !

!Subject methodsFor: 'running'!
initialize count := 1. ratio := 0.5!
digest ^ count code + (ratio code * 3) + thing digest + Count code + Ratio code + Shared digest!
note: value Sum := Sum * 31 + value digest \\ 1000000007!
try: aBlock "The block stays out of line, or it would be compiled once more for each caller."
	self note: ([ aBlock opaqueValue ] on: Error , IllegalResumeAttempt do: [ :error | error ])!
every: period ^ (Ticks := Ticks + 1) \\ period = 0!
after: ticks ^ (Ticks := Ticks + 1) > ticks!
at: tick ^ (Ticks := Ticks + 1) = tick!
long ^ Long!
none ^ Ticks bitShift: -40!
hook!
step: value ^ value + 1!
apply: aBlock to: value ^ aBlock value: value!
twice: aBlock aBlock value. ^ aBlock value!
first: numbers suchThat: aBlock numbers do: [ :each | (aBlock value: each) ifTrue: [ ^ each ] ]. ^ 0!
descend: depth then: aBlock ^ depth <= 0 ifTrue: [ aBlock value ] ifFalse: [ (self descend: depth - 1 then: aBlock) + depth ]!
p: p q: q r: r s: s t: t u: u v: v ^ p code - q code + (r code * 2) - s code + (t code * 3) - u code + (v code * 5)!
caller ^ thisContext sender selector!
holder ^ thisContext sender sender receiver!
inProcess: aBlock
	| done |
	done := Semaphore new.
	[ [ self try: aBlock ] ensure: [ done signal ] ] fork.
	^ done! !

!Heir methodsFor: 'running'!
step: value extra := value. ^ (super step: value) * 2! !
