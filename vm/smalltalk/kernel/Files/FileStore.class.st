"
Where files are kept. My subclasses define the calls on which FileReference and the file streams are
built. A call answers a String in place of its result to say why it was refused.
"
Class {
	#name : 'FileStore',
	#superclass : 'Object',
	#package : 'Files'
}

{ #category : 'errors' }
FileStore >> check: result for: path [
	result isString ifFalse: [ ^ result ].
	^ ((path isString and: [ (self statusOf: path) isString ])
		ifTrue: [ FileDoesNotExistException ]
		ifFalse: [ FileException ]) signal: path asString , ': ' , result
]
