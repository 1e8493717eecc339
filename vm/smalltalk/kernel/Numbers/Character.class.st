"
A Unicode code point.
"
Class {
	#name : 'Character',
	#superclass : 'Magnitude',
	#type : 'immediate',
	#package : 'Numbers'
}

{ #category : 'accessing' }
Character >> value [
	<primitive: 171>
]

{ #category : 'converting' }
Character >> asString [
	^ (ByteString basicNew: 1) at: 1 put: self; yourself
]
