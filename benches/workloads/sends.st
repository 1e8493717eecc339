"
Message sends at a site that sees one, four or twelve classes; recursion; and a chain of super.
"
Class {
	#name : 'Sends',
	#superclass : 'Object',
	#package : 'Workloads'
}

{ #category : 'benchmarks' }
Sends >> benchMonomorphic [
	self measureClasses: 1 expecting: 7200
]

{ #category : 'benchmarks' }
Sends >> benchPolymorphic [
	self measureClasses: 4 expecting: 9000
]

{ #category : 'benchmarks' }
Sends >> benchMegamorphic [
	self measureClasses: 12 expecting: 13800
]

{ #category : 'benchmarks' }
Sends >> benchRecursive [
	[ self fibonacci: 18 ] benchFor: 200 milliSeconds expecting: 2584
]

{ #category : 'benchmarks' }
Sends >> benchSuper [
	| account |
	account := SendsPremiumAccount new.
	[ self totalFeesOf: account ] benchFor: 200 milliSeconds expecting: 1004000
]

{ #category : 'private' }
Sends >> measureClasses: count expecting: total [
	| classes receivers |
	classes := (1 to: count) collect: [ :each | self counterClass: each ].
	receivers := (1 to: 1200) collect: [ :each | (classes at: each \\ count + 1) new ].
	[ self stepAll: receivers ] benchFor: 200 milliSeconds expecting: total
]

{ #category : 'private' }
Sends >> counterClass: number [
	"Each class has a method of its own, which adds 5 and the class's number."

	| class |
	class := Object subclass: ('SendsCounter' , number printString) asSymbol.
	class compile: 'step: total ^ total + ' , (5 + number) printString.
	^ class
]

{ #category : 'private' }
Sends >> stepAll: receivers [
	| total |
	total := 0.
	1 to: receivers size do: [ :index | total := (receivers at: index) step: total ].
	^ total
]

{ #category : 'private' }
Sends >> fibonacci: n [
	^ n < 2 ifTrue: [ n ] ifFalse: [ (self fibonacci: n - 1) + (self fibonacci: n - 2) ]
]

{ #category : 'private' }
Sends >> totalFeesOf: account [
	| total |
	total := 0.
	1 to: 1000 do: [ :amount | total := total + (account feeFor: amount) ].
	^ total
]

"
The root of three classes that each refine feeFor:.
"
Class {
	#name : 'SendsAccount',
	#superclass : 'Object',
	#package : 'Workloads'
}

{ #category : 'fees' }
SendsAccount >> feeFor: amount [
	^ amount + 3
]

"
Pays double.
"
Class {
	#name : 'SendsBusinessAccount',
	#superclass : 'SendsAccount',
	#package : 'Workloads'
}

{ #category : 'fees' }
SendsBusinessAccount >> feeFor: amount [
	^ (super feeFor: amount) * 2
]

"
Gets a rebate.
"
Class {
	#name : 'SendsPremiumAccount',
	#superclass : 'SendsBusinessAccount',
	#package : 'Workloads'
}

{ #category : 'fees' }
SendsPremiumAccount >> feeFor: amount [
	^ (super feeFor: amount) - 3
]
