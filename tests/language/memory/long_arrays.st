"Stores into the long arrays of old space mark cards. Neighbours share the cards at their ends."
arrays := #(2048 2051 40000 2049) collect: [ :size | Array new: size ].
places := [ :array | { 1. 2. 64. 65. array size // 2. array size - 1. array size } ].
wrong := 0.
Smalltalk garbageCollect.
1 to: 30 do: [ :round |
	arrays do: [ :array |
		(places value: array) do: [ :i | array at: i put: i -> round ].
		array replaceFrom: 700 to: 701 with: { #a -> round. #b -> round } startingAt: 1.
		array from: 900 to: 1100 put: #c -> round ].
	round \\ 4 timesRepeat: [ Smalltalk garbageCollectMost ].
	round \\ 10 = 0 ifTrue: [ Smalltalk garbageCollect ].
	arrays do: [ :array |
		(places value: array) , #(700 701 900 1100) do: [ :i |
			(array at: i) value = round ifFalse: [ wrong := wrong + 1 ] ] ] ].
wrong printNl. "=> 0"
