Object subclass: #Plain!

!Plain methodsFor: 'primitives'!
unknown <primitive: 60000> ^ #fallback!
element: index <primitive: 60> ^ index! !

!Array methodsFor: 'primitives'!
element: index <primitive: 60> ^ #outside! !

Plain new unknown printNl. "=> #fallback"
(Plain new element: 3) printNl. "=> 3"
((1 to: 200) collect: [ :each | #(7) element: each // 200 + 1 ]) asSet size printNl. "=> 2"
