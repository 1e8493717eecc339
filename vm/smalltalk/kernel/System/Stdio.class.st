"
The standard streams, as UTF-8 text.
"
Class {
	#name : 'Stdio',
	#superclass : 'Object',
	#classVars : [ 'Input' ],
	#package : 'System'
}

{ #category : 'accessing' }
Stdio class >> stdout [
	^ StandardOutputStream number: 1
]

{ #category : 'accessing' }
Stdio class >> stderr [
	^ StandardOutputStream number: 2
]

{ #category : 'accessing' }
Stdio class >> stdin [
	^ Input ifNil: [
		Input := ZnCharacterReadStream
			on: (BinaryFileStream store: DiskStore new descriptor: 0 name: 'standard input') ]
]
