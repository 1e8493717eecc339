"
Objects that die at once, objects that live for a while, and young objects in an old one.
"
Class {
	#name : 'Allocation',
	#superclass : 'Object',
	#package : 'Workloads'
}

{ #category : 'benchmarks' }
Allocation >> benchTemporaries [
	[ self sumOfPairs: 1000 ] benchFor: 200 milliSeconds expecting: 1501500
]

{ #category : 'benchmarks' }
Allocation >> benchTrees [
	[ (self treeOfDepth: 11) count ] benchFor: 200 milliSeconds expecting: 4095
]

{ #category : 'benchmarks' }
Allocation >> benchSurvivors [
	| ring next |
	ring := (1 to: 50000) collect: [ :each | AllocationPair left: 1 right: 2 ].
	next := 0.
	[
		| total |
		total := 0.
		2000 timesRepeat: [
			next := next \\ ring size + 1.
			total := total + (ring at: next) left + (ring at: next) right.
			ring at: next put: (AllocationPair left: next right: 3 - next) ].
		total ]
		benchFor: 200 milliSeconds
		expecting: 6000
]

{ #category : 'private' }
Allocation >> sumOfPairs: count [
	| sum |
	sum := AllocationPair left: 0 right: 0.
	1 to: count do: [ :each | sum := sum + (AllocationPair left: each right: 2 * each) ].
	^ sum left + sum right
]

{ #category : 'private' }
Allocation >> treeOfDepth: depth [
	depth = 0 ifTrue: [ ^ AllocationPair left: nil right: nil ].
	^ AllocationPair left: (self treeOfDepth: depth - 1) right: (self treeOfDepth: depth - 1)
]

"
Two numbers, or the two branches of a tree.
"
Class {
	#name : 'AllocationPair',
	#superclass : 'Object',
	#instVars : [ 'left', 'right' ],
	#package : 'Workloads'
}

{ #category : 'instance creation' }
AllocationPair class >> left: anObject right: anotherObject [
	^ self basicNew setLeft: anObject right: anotherObject
]

{ #category : 'initialization' }
AllocationPair >> setLeft: anObject right: anotherObject [
	left := anObject.
	right := anotherObject
]

{ #category : 'accessing' }
AllocationPair >> left [
	^ left
]

{ #category : 'accessing' }
AllocationPair >> right [
	^ right
]

{ #category : 'accessing' }
AllocationPair >> count [
	^ left ifNil: [ 1 ] ifNotNil: [ 1 + left count + right count ]
]

{ #category : 'arithmetic' }
AllocationPair >> + aPair [
	^ AllocationPair left: left + aPair left right: right + aPair right
]
