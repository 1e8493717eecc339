"
Reads and writes plain JSON, as Arrays, Dictionaries, Strings, numbers, Booleans and nil.
"
Class {
	#name : 'STONJSON',
	#superclass : 'STON',
	#package : 'Notation'
}

{ #category : 'writing' }
STONJSON class >> writer [
	^ self jsonWriter
]
