"
A collection whose elements are numbered from one.
"
Class {
	#name : 'SequenceableCollection',
	#superclass : 'Collection',
	#package : 'Collections'
}

{ #category : 'enumerating' }
SequenceableCollection >> do: aBlock [
	1 to: self size do: [ :i | aBlock value: (self at: i) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> inject: initial into: aBlock [
	| result |
	result := initial.
	self do: [ :each | result := aBlock value: result value: each ].
	^ result
]

{ #category : 'copying' }
SequenceableCollection >> copyFrom: first to: last [
	^ (self species basicNew: last - first + 1) replaceFrom: 1 to: last - first + 1 with: self startingAt: first
]

{ #category : 'copying' }
SequenceableCollection >> , other [
	^ (self species basicNew: self size + other size)
		replaceFrom: 1 to: self size with: self startingAt: 1;
		replaceFrom: self size + 1 to: self size + other size with: other startingAt: 1
]

{ #category : 'private' }
SequenceableCollection >> species [
	^ self class
]

{ #category : 'accessing' }
SequenceableCollection >> first [
	^ self at: 1
]

{ #category : 'accessing' }
SequenceableCollection >> last [
	^ self at: self size
]
