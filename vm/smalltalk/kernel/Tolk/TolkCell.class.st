"
A finished Tolk cell.
"
Class {
	#name : 'TolkCell',
	#superclass : 'TolkData',
	#instVars : [ 'depth' ],
	#package : 'Tolk'
}

{ #category : 'accessing' }
TolkCell >> cellDepth [
	^ depth ifNil: [ depth := self depth ]
]

{ #category : 'accessing' }
TolkCell >> cellSizesUpTo: limit [
	^ TolkCensus new add: self; sizesUpTo: limit
]

{ #category : 'converting' }
TolkCell >> tolkCell [
	^ self
]

{ #category : 'converting' }
TolkCell >> beginParse [
	^ TolkSlice bits: bits length: length references: references
]

{ #category : 'private' }
TolkCell >> prefix [
	^ 'cell'
]
