"
A Path from the root.
"
Class {
	#name : 'AbsolutePath',
	#superclass : 'Path',
	#package : 'Files'
}

{ #category : 'accessing' }
AbsolutePath >> isAbsolute [
	^ true
]

{ #category : 'accessing' }
AbsolutePath >> pathString [
	^ '/' , ('/' join: segments)
]
