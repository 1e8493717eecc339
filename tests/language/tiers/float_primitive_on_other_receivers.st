"A primitive checks its receiver, whichever class its method is in."
Object compile: 'root <primitive: 55> ^ #failed'.
Object compile: 'plus: other <primitive: 1> ^ #failed'.
Object compile: 'whole <primitive: 51> ^ #failed'.
try := [ :receiver | { receiver root. receiver plus: 0.5. receiver whole } ].
1 to: 1000 do: [ :each | try value: each + 0.5 ].
(try value: 6.25) printNl. "=> #(2.5 6.75 6)"
((1 to: 1000) collect: [ :each | try value: ({ nil. 'eight by'. $a. #(1) } atWrap: each) ]) asSet asArray printNl.
"=> #(#(#failed #failed #failed))"
