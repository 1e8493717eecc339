"
An element was asked of an empty collection.
"
Class {
	#name : 'CollectionIsEmpty',
	#superclass : 'Error',
	#instVars : [ 'collection' ],
	#package : 'Exceptions'
}

{ #category : 'signalling' }
CollectionIsEmpty class >> signalWith: aCollection [
	^ self new collection: aCollection; signal: aCollection class name withArticle , ' is empty'
]

{ #category : 'accessing' }
CollectionIsEmpty >> collection [
	^ collection
]

{ #category : 'accessing' }
CollectionIsEmpty >> collection: aCollection [
	collection := aCollection
]
