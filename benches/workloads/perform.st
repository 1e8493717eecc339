"
perform: of a method that lies one or eight classes up, with one selector or four in turn, beside
ordinary sends. Every class on the way has methods of its own.
"
Class {
	#name : 'Perform',
	#superclass : 'Object',
	#package : 'Workloads'
}

{ #category : 'benchmarks' }
Perform >> benchSend [
	| receiver |
	receiver := self receiverAtDepth: 8.
	[ self sendTo: receiver ] benchFor: 200 milliSeconds expecting: 4000
]

{ #category : 'benchmarks' }
Perform >> benchStableShallow [
	self measureStableAtDepth: 1
]

{ #category : 'benchmarks' }
Perform >> benchStableDeep [
	self measureStableAtDepth: 8
]

{ #category : 'benchmarks' }
Perform >> benchVaryingShallow [
	self measureVaryingAtDepth: 1
]

{ #category : 'benchmarks' }
Perform >> benchVaryingDeep [
	self measureVaryingAtDepth: 8
]

{ #category : 'benchmarks' }
Perform >> benchMissing [
	| receiver |
	receiver := self receiverAtDepth: 8.
	[ (1 to: 4000) count: [ :each | (receiver respondsTo: #addFive:) not ] ]
		benchFor: 200 milliSeconds
		expecting: 4000
]

{ #category : 'private' }
Perform >> receiverAtDepth: depth [
	| class |
	class := PerformAdder.
	2 to: depth do: [ :level |
		class := class subclass: ('PerformLevel' , level printString) asSymbol.
		1 to: 10 do: [ :each |
			class compile: 'level' , level printString , 'method' , each printString , ' ^ self' ] ].
	^ class new
]

{ #category : 'private' }
Perform >> measureStableAtDepth: depth [
	| receiver |
	receiver := self receiverAtDepth: depth.
	[ self perform: #addOne: on: receiver ] benchFor: 200 milliSeconds expecting: 4000
]

{ #category : 'private' }
Perform >> measureVaryingAtDepth: depth [
	| receiver |
	receiver := self receiverAtDepth: depth.
	[ self performEach: #( addOne: addTwo: addThree: addFour: ) on: receiver ]
		benchFor: 200 milliSeconds
		expecting: 10000
]

{ #category : 'private' }
Perform >> sendTo: receiver [
	| total |
	total := 0.
	1 to: 4000 do: [ :each | total := receiver addOne: total ].
	^ total
]

{ #category : 'private' }
Perform >> perform: selector on: receiver [
	| total |
	total := 0.
	1 to: 4000 do: [ :each | total := receiver perform: selector with: total ].
	^ total
]

{ #category : 'private' }
Perform >> performEach: selectors on: receiver [
	| total |
	total := 0.
	0 to: 3999 do: [ :each |
		total := receiver perform: (selectors at: (each bitAnd: 3) + 1) with: total ].
	^ total
]

"
The class that has the methods.
"
Class {
	#name : 'PerformAdder',
	#superclass : 'Object',
	#package : 'Workloads'
}

{ #category : 'arithmetic' }
PerformAdder >> addOne: number [
	^ number + 1
]

{ #category : 'arithmetic' }
PerformAdder >> addTwo: number [
	^ number + 2
]

{ #category : 'arithmetic' }
PerformAdder >> addThree: number [
	^ number + 3
]

{ #category : 'arithmetic' }
PerformAdder >> addFour: number [
	^ number + 4
]
