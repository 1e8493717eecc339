"
In Pharo it tells classes that the image is saved or resumed. Facet has no image, so a run is one
session and nobody is ever told.
"
Class {
	#name : 'SessionManager',
	#superclass : 'Object',
	#package : 'System'
}

{ #category : 'instance creation' }
SessionManager class >> default [
	^ self new
]

{ #category : 'registering' }
SessionManager >> registerUserClassNamed: aString [
]

{ #category : 'registering' }
SessionManager >> registerToolClassNamed: aString [
]

{ #category : 'registering' }
SessionManager >> registerSystemClassNamed: aString [
]

{ #category : 'registering' }
SessionManager >> registerNetworkClassNamed: aString [
]

{ #category : 'registering' }
SessionManager >> unregisterClassNamed: aString [
]
