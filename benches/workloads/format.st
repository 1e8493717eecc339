"
Primitive 231, which answers the format field of an object's header.
"
Class {
	#name : 'Format',
	#superclass : 'Object',
	#package : 'Workloads'
}

{ #category : 'benchmarks' }
Format >> benchSingle [
	"One send in the block, so this includes the cost of calling the block."

	| object |
	object := Object new.
	[ object format ] benchFor: 200 milliSeconds.
	self assert: object format = 0
]

{ #category : 'benchmarks' }
Format >> benchLoop [
	| objects |
	objects := (1 to: 1000) collect: [ :each | ByteArray new: each ].
	[ self sumOfFormats: objects ] benchFor: 200 milliSeconds expecting: 19500
]

{ #category : 'private' }
Format >> sumOfFormats: objects [
	| sum |
	sum := 0.
	1 to: objects size do: [ :index | sum := sum + (objects at: index) format ].
	^ sum
]
