"
The environment variables.
"
Class {
	#name : 'OSEnvironment',
	#superclass : 'Object',
	#package : 'System'
}

{ #category : 'instance creation' }
OSEnvironment class >> current [
	^ self new
]

{ #category : 'accessing' }
OSEnvironment >> asDictionary [
	^ self entries
		collect: [ :each | (each copyUpTo: $=) -> (each copyAfter: $=) ]
		as: Dictionary
]

{ #category : 'accessing' }
OSEnvironment >> at: name [
	^ self asDictionary at: name
]

{ #category : 'accessing' }
OSEnvironment >> at: name ifAbsent: aBlock [
	^ self asDictionary at: name ifAbsent: aBlock
]

{ #category : 'accessing' }
OSEnvironment >> at: name ifPresent: aBlock [
	^ self asDictionary at: name ifPresent: aBlock
]

{ #category : 'accessing' }
OSEnvironment >> at: name ifPresent: aBlock ifAbsent: absentBlock [
	^ self asDictionary at: name ifPresent: aBlock ifAbsent: absentBlock
]

{ #category : 'accessing' }
OSEnvironment >> at: name put: aString [
	self set: name to: aString.
	^ aString
]

{ #category : 'accessing' }
OSEnvironment >> removeKey: name [
	self set: name to: nil
]

{ #category : 'accessing' }
OSEnvironment >> includesKey: name [
	^ self asDictionary includesKey: name
]

{ #category : 'accessing' }
OSEnvironment >> keys [
	^ self asDictionary keys
]

{ #category : 'accessing' }
OSEnvironment >> keysAndValuesDo: aBlock [
	self asDictionary keysAndValuesDo: aBlock
]

{ #category : 'accessing' }
OSEnvironment >> at: name ifAbsentPut: aBlock [
	^ self at: name ifAbsent: [ self at: name put: aBlock value ]
]

{ #category : 'accessing' }
OSEnvironment >> values [
	^ self asDictionary values
]

{ #category : 'accessing' }
OSEnvironment >> associations [
	^ self asDictionary associations
]

{ #category : 'private' }
OSEnvironment >> entries [
	<primitive: 772>
	^ self primitiveFailed
]

{ #category : 'private' }
OSEnvironment >> set: name to: aStringOrNil [
	<primitive: 773>
	^ self error: 'an environment variable needs a String as its value, and a name without ='
]
