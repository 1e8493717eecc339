Extension { #name : 'CompiledMethod' }

{ #category : '*Traits' }
CompiledMethod >> hasSourceOf: aMethod [
	"Copies of a trait's method share its very text."

	^ (self property: #sourceBytes) == (aMethod property: #sourceBytes)
]
