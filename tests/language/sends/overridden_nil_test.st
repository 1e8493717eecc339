| class test |
test := [ :object | object isNil ].
1 to: 200 do: [ :each | test value: each ].
class := Object subclass: #Null.
(test value: class new) printNl. "=> false"
class compile: 'isNil ^ true'.
(test value: class new) printNl. "=> true"
