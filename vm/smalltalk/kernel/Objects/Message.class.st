"
A selector with its arguments. The VM makes one for doesNotUnderstand:.
"
Class {
	#name : 'Message',
	#superclass : 'Object',
	#instVars : [ 'selector', 'args', 'lookupClass' ],
	#package : 'Objects'
}

{ #category : 'accessing' }
Message >> selector [
	^ selector
]

{ #category : 'accessing' }
Message >> arguments [
	^ args
]
