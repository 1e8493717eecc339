"What a loop would do with unsuitable values is not done ahead of a loop that has no iterations."
Object subclass: #Holder instanceVariableNames: 'part'!

!Holder methodsFor: 'testing'!
part ^ part!
part: anObject part := anObject!
remainders: count of: number | sum | sum := 0. 1 to: count do: [ :i | sum := sum + (number \\ part) ]. ^ sum!
parts: count | sum | sum := 0. 1 to: count do: [ :i | sum := sum + part part ]. ^ sum! !

!Integer methodsFor: 'testing'!
remaindersByZero ^ (Holder new part: 0) remainders: self - self of: self!
partsOfSeven ^ (Holder new part: 7) parts: self - self! !

1 to: 300 do: [ :each |
	(Holder new part: 3) remainders: 3 of: each.
	(Holder new part: (Holder new part: 1)) parts: 3 ].
((1 to: 500) sum: [ :each | [ each remaindersByZero ] opaqueValue + [ each partsOfSeven ] opaqueValue ]) printNl. "=> 0"
