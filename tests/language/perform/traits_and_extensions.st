| greeting class ask |
greeting := Trait named: #Greeting uses: #() package: 'Tests'.
greeting compile: 'greet ^ #hello'.
class := Object subclass: #Host.
ask := [ :selector | ((1 to: 100) collect: [ :each | class new respondsTo: selector ]) last ].
(ask value: #greet) printNl. "=> false"
class setTraitComposition: greeting.
(class new perform: #greet) printNl. "=> #hello"
greeting compile: 'greet ^ #welcome'.
(class new perform: #greet) printNl. "=> #welcome"
(ask value: #wave) printNl. "=> false"
Object compile: 'wave ^ #waving' classified: '*Tests'.
(class new perform: #wave) printNl. "=> #waving"
