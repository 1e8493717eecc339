"
A collection does not hold what was asked for.
"
Class {
	#name : 'NotFound',
	#superclass : 'Error',
	#instVars : [ 'object', 'collection' ],
	#package : 'Exceptions'
}

{ #category : 'signalling' }
NotFound class >> signalFor: anObject [
	^ self signalFor: anObject in: nil
]

{ #category : 'signalling' }
NotFound class >> signalFor: anObject in: aCollection [
	^ self new
		object: anObject;
		collection: aCollection;
		signal
]

{ #category : 'accessing' }
NotFound >> object [
	^ object
]

{ #category : 'accessing' }
NotFound >> object: anObject [
	object := anObject
]

{ #category : 'accessing' }
NotFound >> collection [
	^ collection
]

{ #category : 'accessing' }
NotFound >> collection: aCollection [
	collection := aCollection
]

{ #category : 'accessing' }
NotFound >> messageText [
	^ messageText ifNil: [ self standardMessageText ]
]

{ #category : 'private' }
NotFound >> standardMessageText [
	^ (object printStringLimitedTo: 200) , ' not found'
		, (collection ifNil: [ '' ] ifNotNil: [ ' in ' , collection class name ])
]
