"
Transfers between accounts, of which many fail with exceptions.
"
Class {
	#name : 'Transfers',
	#superclass : 'EverydayProgram',
	#instVars : [ 'requests', 'balances', 'finished' ],
	#package : 'Everyday'
}

{ #category : 'initialization' }
Transfers >> initialize [
	super initialize.
	requests := (1 to: 40000) collect: [ :i |
		{ self random: 52. self random: 50. (self random: 400) - 20 } ]
]

{ #category : 'running' }
Transfers >> expected [
	^ 287698061
]

{ #category : 'running' }
Transfers >> run [
	| rejected missing |
	balances := Dictionary new.
	0 to: 49 do: [ :account | balances at: account put: 1000 ].
	finished := rejected := missing := 0.
	requests do: [ :request |
		[ [ self process: request ] on: Overdraft do: [ :error | missing := missing + error shortfall ] ]
			on: BadRequest
			do: [ :error | rejected := rejected + error messageText size ] ].
	^ self digest: { finished. rejected. missing. balances at: 7 }
]

{ #category : 'private' }
Transfers >> process: request [
	[
		request third > 0 ifFalse: [ BadRequest signal: 'the amount is not positive' ].
		self withdraw: request third from: request first.
		balances at: request second put: (self balanceOf: request second) + request third ] ensure: [
		finished := finished + 1 ]
]

{ #category : 'private' }
Transfers >> withdraw: amount from: account [
	| balance |
	balance := self balanceOf: account.
	amount > balance ifTrue: [
		Overdraft new
			shortfall: amount - balance;
			signal: 'not enough money' ].
	balances at: account put: balance - amount
]

{ #category : 'private' }
Transfers >> balanceOf: account [
	^ balances at: account ifAbsent: [ BadRequest signal: 'no account ' , account printString ]
]
