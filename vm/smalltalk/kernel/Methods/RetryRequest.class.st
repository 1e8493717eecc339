"
What a handler's frame answers when its block, or another, is to be tried again.
"
Class {
	#name : 'RetryRequest',
	#superclass : 'Object',
	#instVars : [ 'block' ],
	#package : 'Methods'
}

{ #category : 'accessing' }
RetryRequest >> block [
	^ block
]

{ #category : 'accessing' }
RetryRequest >> block: aBlockOrNil [
	block := aBlockOrNil
]
