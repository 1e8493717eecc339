| fails |
fails := [ :block | (1 to: 50) allSatisfy: [ :each | [ block value. false ] on: Error do: [ :error | true ] ] ].
3 perform: #+ with: 1.
(fails value: [ 3 perform: #+ ]) printNl. "=> true"
(fails value: [ 3 perform: #negated with: 1 ]) printNl. "=> true"
(fails value: [ 3 perform: 4 ]) printNl. "=> true"
(fails value: [ 3 perform: nil ]) printNl. "=> true"
(fails value: [ 3 perform: #+ withArguments: #(1 2) ]) printNl. "=> true"
(fails value: [ 3 perform: #size withArguments: #() inSuperclass: Array ]) printNl. "=> true"
([ 3 perform: #fly: with: 7 ] on: MessageNotUnderstood do: [ :error | error message arguments ]) printNl. "=> #(7)"
