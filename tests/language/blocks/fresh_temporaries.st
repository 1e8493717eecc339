| nils |
nils := 0.
1 to: 200 do: [ :each |
	| fresh |
	fresh isNil ifTrue: [ nils := nils + 1 ].
	fresh := each ].
nils printNl. "=> 200"
