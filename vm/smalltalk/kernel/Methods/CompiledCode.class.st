"
Bytecode: a method or a block.
"
Class {
	#name : 'CompiledCode',
	#superclass : 'Object',
	#type : 'compiledMethod',
	#package : 'Methods'
}

{ #category : 'accessing' }
CompiledCode >> property: aSymbol [
	<primitive: 726>
	^ self primitiveFailed
]

{ #category : 'accessing' }
CompiledCode >> placeOf: instructionIndex [
	"The line, the column, and the text of that line."
	<primitive: 727>
	^ self primitiveFailed
]
