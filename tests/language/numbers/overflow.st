| power sum |
power := 1.
1 to: 200 do: [ :each | power := power * 2 ].
(power = (2 raisedTo: 200)) printNl. "=> true"
1 to: 200 do: [ :each | power := power // 2 ].
power class printNl. "=> SmallInteger"
sum := SmallInteger maxVal - 150.
1 to: 200 do: [ :each | sum := sum + 1 ].
sum printNl. "=> 1152921504606847025"
(SmallInteger minVal // -1) printNl. "=> 1152921504606846976"
(SmallInteger minVal - 1 + 1) class printNl. "=> SmallInteger"
((1 to: 70) collect: [ :each | 1 << each ]) last printNl. "=> 1180591620717411303424"
