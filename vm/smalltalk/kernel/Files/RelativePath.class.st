"
A Path from some folder.
"
Class {
	#name : 'RelativePath',
	#superclass : 'Path',
	#package : 'Files'
}

{ #category : 'accessing' }
RelativePath >> isAbsolute [
	^ false
]

{ #category : 'accessing' }
RelativePath >> pathString [
	^ ('/' join: segments) ifEmpty: [ '.' ]
]
