"
Chains of collect:, select: and inject:into: that answer questions about sales.
"
Class {
	#name : 'Ledger',
	#superclass : 'EverydayProgram',
	#instVars : [ 'sales' ],
	#package : 'Everyday'
}

{ #category : 'initialization' }
Ledger >> initialize [
	super initialize.
	sales := (1 to: 20000) collect: [ :i | Sale new fillFrom: self ] as: OrderedCollection
]

{ #category : 'running' }
Ledger >> expected [
	^ 788742489
]

{ #category : 'running' }
Ledger >> run [
	^ self
		digest: ((1 to: 10) flatCollect: [ :least |
			#(north south east west) flatCollect: [ :region |
				self figuresFor: region from: least ] ])
]

{ #category : 'private' }
Ledger >> figuresFor: region from: least [
	| local totals average |
	local := (sales select: [ :each | each region = region ]) reject: [ :each |
		each quantity < least ].
	totals := local collect: [ :each | each total ].
	average := (totals inject: 0 into: [ :sum :each | sum + each ]) // totals size.
	^ {
		average.
		totals count: [ :each | each > average ].
		((local collect: [ :each | each price * 1.2 ]) select: [ :each | each > 3000 ]) size.
		(local detect: [ :each | each total > (average * 2) ] ifNone: [ local first ]) price.
		(local allSatisfy: [ :each | each price > 100 ]) asBit }
]
