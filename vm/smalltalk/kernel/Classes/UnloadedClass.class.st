"
Stands in for a superclass that was not loaded. My subclasses have no instances, and their tests
count as failed.
"
Class {
	#name : 'UnloadedClass',
	#superclass : 'Object',
	#package : 'Classes'
}

{ #category : 'instance creation' }
UnloadedClass class >> basicNew [
	^ self error: self name asString , ' cannot be used, because its superclass is not loaded'
]

{ #category : 'instance creation' }
UnloadedClass class >> basicNew: size [
	^ self basicNew
]
