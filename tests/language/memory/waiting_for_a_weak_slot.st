"A loop sees the collector clear a slot. Too slow for --gc-stress."
Object compile: 'outlive: aWeakArray
	| turns |
	turns := 0.
	[ (aWeakArray at: 1) notNil and: [ turns < 20000 ] ] whileTrue: [ turns := turns + 1. ByteArray new: 300000 ].
	^ turns < 20000'.
((1 to: 8) allSatisfy: [ :each | nil outlive: [ WeakArray with: Object new ] opaqueValue ]) printNl. "=> true"
