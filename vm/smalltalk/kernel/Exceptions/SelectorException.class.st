"
An error about a method as a whole.
"
Class {
	#name : 'SelectorException',
	#superclass : 'Error',
	#instVars : [ 'selector' ],
	#package : 'Exceptions'
}

{ #category : 'signalling' }
SelectorException class >> signalFor: aSymbol [
	^ self new selector: aSymbol; signal: aSymbol printString
]

{ #category : 'signalling' }
SelectorException class >> signalFor: aSymbol in: anObject [
	^ self new
		selector: aSymbol;
		signal: anObject class name asString , '>>#' , aSymbol , ' ' , self complaint
]

{ #category : 'private' }
SelectorException class >> complaint [
	^ 'failed'
]

{ #category : 'accessing' }
SelectorException >> selector [
	^ selector
]

{ #category : 'accessing' }
SelectorException >> selector: aSymbol [
	selector := aSymbol
]
