"
Something that ends the program with a report unless a handler takes it.
"
Class {
	#name : 'UnhandledException',
	#superclass : 'Exception',
	#package : 'Exceptions'
}

{ #category : 'accessing' }
UnhandledException >> exception [
	^ self
]

{ #category : 'handling' }
UnhandledException >> defaultAction [
	Processor activeProcess failWith: self exception
]
