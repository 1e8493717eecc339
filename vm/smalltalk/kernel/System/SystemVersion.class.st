"
The version of Pharo whose protocol the kernel follows. Libraries choose their code by it.
"
Class {
	#name : 'SystemVersion',
	#superclass : 'Object',
	#package : 'System'
}

{ #category : 'instance creation' }
SystemVersion class >> current [
	^ self new
]

{ #category : 'accessing' }
SystemVersion >> major [
	^ 12
]

{ #category : 'accessing' }
SystemVersion >> minor [
	^ 0
]

{ #category : 'accessing' }
SystemVersion >> patch [
	^ 0
]

{ #category : 'accessing' }
SystemVersion >> type [
	^ 'Pharo'
]

{ #category : 'accessing' }
SystemVersion >> dottedMajorMinor [
	^ '.' join: { self major. self minor }
]

{ #category : 'accessing' }
SystemVersion >> version [
	^ self type , self dottedMajorMinor
]

{ #category : 'printing' }
SystemVersion >> printOn: aStream [
	aStream nextPutAll: self version
]
