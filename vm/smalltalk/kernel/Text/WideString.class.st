"
A String of any characters, four bytes each.
"
Class {
	#name : 'WideString',
	#superclass : 'String',
	#type : 'words',
	#package : 'Text'
}

{ #category : 'accessing' }
WideString >> species [
	^ WideString
]
