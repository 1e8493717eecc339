"
The record that several of the programs work on.
"
Class {
	#name : 'Sale',
	#superclass : 'Object',
	#instVars : [ 'region', 'product', 'quantity', 'price' ],
	#package : 'Everyday'
}

{ #category : 'accessing' }
Sale >> region [
	^ region
]

{ #category : 'accessing' }
Sale >> product [
	^ product
]

{ #category : 'accessing' }
Sale >> quantity [
	^ quantity
]

{ #category : 'accessing' }
Sale >> price [
	^ price
]

{ #category : 'accessing' }
Sale >> total [
	^ quantity * price
]

{ #category : 'initialization' }
Sale >> fillFrom: aProgram [
	region := #(north south east west) at: (aProgram random: 4) + 1.
	product := aProgram randomWord.
	quantity := (aProgram random: 20) + 1.
	price := (aProgram random: 5000) + 100
]
