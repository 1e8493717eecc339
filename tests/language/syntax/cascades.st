(OrderedCollection new add: 1; add: 2; yourself) size printNl. "=> 2"
(3 + 4; * 10) printNl. "=> 30"
(3 negated; squared + 1) printNl. "=> 10"
(#(1 2) size; at: (5 - 4; - 3)) printNl. "=> 2"
