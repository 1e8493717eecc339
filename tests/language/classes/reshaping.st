Object subclass: #Box instanceVariableNames: 'width height' classVariableNames: '' package: 'Tests'!

!Box methodsFor: 'accessing'!
setUp width := 2. height := 3!
area ^ width * height!
reader ^ [ height ]! !

box := Box new setUp.
reader := box reader.
200 timesRepeat: [ box area + reader value ].
Object subclass: #Box instanceVariableNames: 'depth height width' classVariableNames: '' package: 'Tests'.
{ box area. reader value. box instVarAt: 1 } printNl. "=> #(6 3 nil)"
