"
A sequence of fixed size that keeps its elements in its own indexed slots.
"
Class {
	#name : 'ArrayedCollection',
	#superclass : 'SequenceableCollection',
	#package : 'Collections'
}

{ #category : 'instance creation' }
ArrayedCollection class >> new: size withAll: anObject [
	^ (self new: size) from: 1 to: size put: anObject
]

{ #category : 'accessing' }
ArrayedCollection >> from: first to: last put: anObject [
	<primitive: 145>
	^ self primitiveFailed
]

{ #category : 'accessing' }
ArrayedCollection >> replaceFrom: first to: last with: source startingAt: sourceIndex [
	<primitive: 105>
	first to: last do: [ :i | self at: i put: (source at: i - first + sourceIndex) ]
]

{ #category : 'instance creation' }
ArrayedCollection class >> with: first with: second [
	^ (self new: 2) at: 1 put: first; at: 2 put: second; yourself
]
