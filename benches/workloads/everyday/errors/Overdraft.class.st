"
A transfer of more than there is.
"
Class {
	#name : 'Overdraft',
	#superclass : 'Error',
	#instVars : [ 'shortfall' ],
	#package : 'Everyday'
}

{ #category : 'accessing' }
Overdraft >> shortfall [
	^ shortfall
]

{ #category : 'accessing' }
Overdraft >> shortfall: anInteger [
	shortfall := anInteger
]
