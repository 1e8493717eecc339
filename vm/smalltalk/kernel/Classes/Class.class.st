"
A named class.
"
Class {
	#name : 'Class',
	#superclass : 'Behavior',
	#package : 'Classes'
}

{ #category : 'accessing' }
Class >> name [
	^ self property: #name
]

{ #category : 'defining' }
Class >> subclass: aSymbol [
	^ self defineSubclassOf: self with: { aSymbol. 1. #(). #(). #(). #(). ''. '' }
]

{ #category : 'defining' }
Class >> defineSubclassOf: aClass with: fields [
	<primitive: 703>
	^ self primitiveFailed
]
