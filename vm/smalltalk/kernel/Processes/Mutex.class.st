"
A lock that its owner may enter again.
"
Class {
	#name : 'Mutex',
	#superclass : 'Object',
	#instVars : [ 'semaphore', 'owner' ],
	#package : 'Processes'
}

{ #category : 'initialization' }
Mutex >> initialize [
	semaphore := Semaphore forMutualExclusion
]

{ #category : 'mutual exclusion' }
Mutex >> critical: aBlock [
	owner == Processor activeProcess ifTrue: [ ^ aBlock value ].
	^ semaphore critical: [
		[
			owner := Processor activeProcess.
			aBlock value ] ensure: [ owner := nil ] ]
]
