"
An index lies outside a collection.
"
Class {
	#name : 'SubscriptOutOfBounds',
	#superclass : 'Error',
	#instVars : [ 'subscript', 'lowerBound', 'upperBound' ],
	#package : 'Exceptions'
}

{ #category : 'signalling' }
SubscriptOutOfBounds class >> signalFor: index [
	^ self signalFor: index lowerBound: nil upperBound: nil
]

{ #category : 'signalling' }
SubscriptOutOfBounds class >> signalFor: index lowerBound: least upperBound: most [
	^ self new
		subscript: index;
		lowerBound: least;
		upperBound: most;
		signal
]

{ #category : 'signalling' }
SubscriptOutOfBounds class >> signalFor: index lowerBound: least upperBound: most in: aCollection [
	^ self signalFor: index lowerBound: least upperBound: most
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> subscript [
	^ subscript
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> subscript: index [
	subscript := index
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> lowerBound [
	^ lowerBound
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> lowerBound: index [
	lowerBound := index
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> upperBound [
	^ upperBound
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> upperBound: index [
	upperBound := index
]

{ #category : 'accessing' }
SubscriptOutOfBounds >> messageText [
	^ messageText ifNil: [
		upperBound
			ifNil: [ subscript printString ]
			ifNotNil: [
				'{1} is not between {2} and {3}' format: { subscript. lowerBound. upperBound } ] ]
]
