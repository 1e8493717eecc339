Extension { #name : 'BlockClosure' }

{ #category : 'benchmarking' }
BlockClosure >> benchFor: aDuration expecting: expected [
	"As benchFor:, but a result that differs is an error."

	^ [
		| result |
		result := self opaqueValue.
		result = expected ifFalse: [
			Error signal:
				'wrong result: expected ' , expected printString , ', got ' , result printString ] ]
		benchFor: aDuration
]
