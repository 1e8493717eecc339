"
The names that lead to a file, apart from any file system.
"
Class {
	#name : 'Path',
	#superclass : 'Object',
	#instVars : [ 'segments' ],
	#package : 'Files'
}

{ #category : 'instance creation' }
Path class >> root [
	^ AbsolutePath withAll: #()
]

{ #category : 'instance creation' }
Path class >> workingDirectory [
	^ RelativePath withAll: #()
]

{ #category : 'instance creation' }
Path class >> parent [
	^ self * '..'
]

{ #category : 'instance creation' }
Path class >> * aString [
	^ self workingDirectory / aString
]

{ #category : 'instance creation' }
Path class >> / aString [
	^ self root / aString
]

{ #category : 'instance creation' }
Path class >> from: aString [
	^ ((aString beginsWith: '/') ifTrue: [ AbsolutePath ] ifFalse: [ RelativePath ])
		withAll: ((aString substrings: '/') copyWithout: '.')
]

{ #category : 'instance creation' }
Path class >> withAll: names [
	^ self basicNew setSegments: names asArray
]

{ #category : 'instance creation' }
Path class >> delimiter [
	^ $/
]

{ #category : 'accessing' }
Path >> segments [
	^ segments
]

{ #category : 'accessing' }
Path >> size [
	^ segments size
]

{ #category : 'accessing' }
Path >> at: index [
	^ segments at: index
]

{ #category : 'accessing' }
Path >> do: aBlock [
	segments do: aBlock
]

{ #category : 'accessing' }
Path >> delimiter [
	^ self class delimiter
]

{ #category : 'accessing' }
Path >> fullName [
	^ self pathString
]

{ #category : 'accessing' }
Path >> basename [
	^ self asFileReference basename
]

{ #category : 'accessing' }
Path >> base [
	^ self asFileReference base
]

{ #category : 'accessing' }
Path >> basenameWithoutExtension [
	^ self asFileReference basenameWithoutExtension
]

{ #category : 'accessing' }
Path >> extension [
	^ self asFileReference extension
]

{ #category : 'accessing' }
Path >> extensions [
	^ self asFileReference extensions
]

{ #category : 'navigating' }
Path >> / aString [
	^ self class withAll: segments , (Path from: aString) segments
]

{ #category : 'navigating' }
Path >> , extension [
	^ (self asFileReference , extension) path
]

{ #category : 'navigating' }
Path >> withExtension: extension [
	^ (self asFileReference withExtension: extension) path
]

{ #category : 'navigating' }
Path >> parent [
	^ self asFileReference parent path
]

{ #category : 'navigating' }
Path >> resolve: aPath [
	^ (self asFileReference resolve: aPath) path
]

{ #category : 'navigating' }
Path >> relativeTo: aPath [
	"Both start at the root, or both in the same folder."

	| base shared |
	base := aPath asPath segments.
	shared := 0.
	[ shared < (self size min: base size) and: [ (self at: shared + 1) = (base at: shared + 1) ] ]
		whileTrue: [ shared := shared + 1 ].
	^ RelativePath withAll:
		(Array new: base size - shared withAll: '..') , (segments allButFirst: shared)
]

{ #category : 'testing' }
Path >> isRelative [
	^ self isAbsolute not
]

{ #category : 'testing' }
Path >> isEmpty [
	^ segments isEmpty
]

{ #category : 'testing' }
Path >> isRoot [
	^ self isAbsolute and: [ self isEmpty ]
]

{ #category : 'testing' }
Path >> isWorkingDirectory [
	^ self isRelative and: [ self isEmpty ]
]

{ #category : 'testing' }
Path >> contains: aPath [
	^ aPath asPath size > self size and: [ aPath asPath segments beginsWith: segments ]
]

{ #category : 'testing' }
Path >> isChildOf: aPath [
	^ self parent = aPath
]

{ #category : 'comparing' }
Path >> = anObject [
	^ self class == anObject class and: [ segments = anObject segments ]
]

{ #category : 'comparing' }
Path >> hash [
	^ segments hash
]

{ #category : 'comparing' }
Path >> <= aPath [
	^ self pathString <= aPath pathString
]

{ #category : 'converting' }
Path >> asPath [
	^ self
]

{ #category : 'converting' }
Path >> asFileReference [
	^ self pathString asFileReference
]

{ #category : 'printing' }
Path >> printOn: aStream [
	self isEmpty ifTrue: [
		^ aStream nextPutAll: (self isRoot ifTrue: [
			'Path root' ] ifFalse: [ 'Path workingDirectory' ]) ].
	aStream nextPutAll: (self isAbsolute ifTrue: [ 'Path / ' ] ifFalse: [ 'Path * ' ]).
	segments printOn: aStream delimiter: ' / '
]

{ #category : 'private' }
Path >> setSegments: anArray [
	segments := anArray
]
