"
Loops over numbers that change their kind on the way.
"
Class {
	#name : 'Numeric',
	#superclass : 'Object',
	#package : 'Workloads'
}

{ #category : 'benchmarks' }
Numeric >> benchHash [
	"A 32-bit hash, whose products pass the SmallIntegers."

	[ (1 to: 1000) inject: 1 into: [ :hash :each |
		(hash bitXor: each) * 2654435761 + 1 bitAnd: 16rFFFFFFFF ] ]
		benchFor: 200 milliSeconds
		expecting: 2836590961
]

{ #category : 'benchmarks' }
Numeric >> benchInnerProduct [
	"The sum starts as an integer."

	| halves |
	halves := (1 to: 1000) collect: [ :each | each * 0.5 ].
	[ halves inject: 0 into: [ :sum :each | sum + (each * each) ] ]
		benchFor: 200 milliSeconds
		expecting: 83458375.0
]
