Object subclass: #Walker!

!Walker methodsFor: 'walking'!
inner ^ { thisContext selector. thisContext sender selector. thisContext sender receiver == self }!
outer ^ self inner! !

100 timesRepeat: [ Walker new outer ].
Walker new outer printNl. "=> #(#inner #outer true)"
