Object subclass: #Wide!

!Wide methodsFor: 'sending'!
a: a b: b c: c d: d e: e f: f g: g h: h i: i j: j
	a = 0 ifTrue: [ ^ { b. c. d. e. f. g. h. i. j } ].
	^ self a: a - 1 b: c c: d d: e e: f f: g g: h h: i i: j j: b! !

(Wide new a: 200 b: 1 c: 2 d: 3 e: 4 f: 5 g: 6 h: 7 i: 8 j: 9) printNl. "=> #(3 4 5 6 7 8 9 1 2)"
