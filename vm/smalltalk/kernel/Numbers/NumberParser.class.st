"
Reads a number in Smalltalk syntax from a stream, and leaves the stream just past it. I only find
where the number ends: the compiler's own routine converts it.
"
Class {
	#name : 'NumberParser',
	#superclass : 'Object',
	#instVars : [ 'stream', 'failBlock', 'wantsWhole' ],
	#package : 'Numbers'
}

{ #category : 'instance creation' }
NumberParser class >> on: aStringOrStream [
	^ self new on: aStringOrStream
]

{ #category : 'parsing' }
NumberParser class >> parse: aStringOrStream [
	^ (self on: aStringOrStream) nextNumber
]

{ #category : 'parsing' }
NumberParser class >> parse: aStringOrStream onError: aBlock [
	^ (self on: aStringOrStream) failBlock: [ ^ aBlock value ]; nextNumber
]

{ #category : 'parsing' }
NumberParser class >> isNumber: aString [
	^ aString parseNumberLiteral notNil
]

{ #category : 'parsing' }
NumberParser class >> squeezeNumberOutOfString: aString [
	^ self squeezeNumberOutOfString: aString onError: [
		self error: 'there is no number in ' , aString printString ]
]

{ #category : 'parsing' }
NumberParser class >> squeezeNumberOutOfString: aString onError: aBlock [
	| start |
	start := aString findFirst: [ :each | each isDigit ].
	start = 0 ifTrue: [ ^ aBlock value ].
	(start > 1 and: [ (aString at: start - 1) = $- ]) ifTrue: [ start := start - 1 ].
	^ self parse: (aString allButFirst: start - 1)
]

{ #category : 'accessing' }
NumberParser >> on: aStringOrStream [
	stream := aStringOrStream isString
		ifTrue: [ aStringOrStream readStream ]
		ifFalse: [ aStringOrStream ]
]

{ #category : 'accessing' }
NumberParser >> failBlock: aBlock [
	failBlock := aBlock
]

{ #category : 'parsing' }
NumberParser >> nextIntegerBase: base [
	| sign |
	sign := self nextSign.
	^ self convert: sign , (self prefixForBase: base) , (self nextDigitsBase: base)
]

{ #category : 'parsing' }
NumberParser >> nextUnsignedIntegerBase: base [
	^ self convert: (self prefixForBase: base) , (self nextDigitsBase: base)
]

{ #category : 'parsing' }
NumberParser >> nextInteger [
	^ self nextIntegerBase: 10
]

{ #category : 'parsing' }
NumberParser >> nextNumber [
	| sign digits base |
	sign := self nextSign.
	digits := self nextDigitsBase: 10.
	digits isEmpty ifTrue: [ ^ self nextNamedFloat: sign ].
	(digits size <= 2 and: [ (digits asNumber between: 2 and: 36) and: [ stream peekFor: $r ] ])
		ifFalse: [ ^ self convert: sign , digits , (self nextTailBase: 10) ].
	base := digits asNumber.
	^ self
		convert: sign , digits , 'r' , self nextSign , (self nextDigitsBase: base)
			, (self nextTailBase: base)
]

{ #category : 'parsing' }
NumberParser >> nextNumberBase: base [
	^ self
		convert: self nextSign , base printString , 'r' , (self nextDigitsBase: base)
			, (self nextTailBase: base)
]

{ #category : 'parsing' }
NumberParser >> nextWholeNumber [
	"With a radix or an exponent, but without a fraction or a scale."

	wantsWhole := true.
	^ self nextNumber
]

{ #category : 'private' }
NumberParser >> nextSign [
	(stream peekFor: $-) ifTrue: [ ^ '-' ].
	stream peekFor: $+.
	^ ''
]

{ #category : 'private' }
NumberParser >> nextDigitsBase: base [
	^ String streamContents: [ :digits |
		[ stream atEnd not and: [ stream peek digitValue between: 0 and: base - 1 ] ] whileTrue: [
			digits nextPut: stream next ] ]
]

{ #category : 'private' }
NumberParser >> nextAfter: prefix digitsBase: base [
	"The prefix and the digits after it. Without both, nothing is read."

	| start digits |
	start := stream position.
	(prefix allSatisfy: [ :each | stream peekFor: each ]) ifTrue: [
		digits := self nextDigitsBase: base.
		digits ifNotEmpty: [ ^ prefix , digits ] ].
	stream position: start.
	^ ''
]

{ #category : 'private' }
NumberParser >> nextTailBase: base [
	| fraction |
	wantsWhole == true ifTrue: [ ^ self nextExponent ].
	fraction := stream peek == $.
		ifTrue: [ self nextAfter: '.' digitsBase: base ]
		ifFalse: [ '' ].
	^ fraction
		, ((stream peekFor: $s)
			ifTrue: [ 's' , (self nextDigitsBase: 10) ]
			ifFalse: [ self nextExponent ])
]

{ #category : 'private' }
NumberParser >> nextNamedFloat: sign [
	| start |
	start := stream position.
	(stream next: 3) = 'NaN' ifTrue: [ ^ Float nan ].
	stream position: start.
	(stream next: 8) = 'Infinity' ifTrue: [
		^ sign isEmpty ifTrue: [ Float infinity ] ifFalse: [ Float negativeInfinity ] ].
	stream position: start.
	^ self fail
]

{ #category : 'private' }
NumberParser >> convert: aString [
	^ aString parseNumberLiteral ifNil: [ self fail ]
]

{ #category : 'private' }
NumberParser >> fail [
	^ failBlock
		ifNil: [ self error: 'Reading a number failed: a digit was expected' ]
		ifNotNil: [ failBlock value ]
]

{ #category : 'private' }
NumberParser >> nextExponent [
	('edq' includes: stream peek) ifFalse: [ ^ '' ].
	#('e' 'e-' 'e+' 'd' 'd-' 'q' 'q-') do: [ :prefix |
		(self nextAfter: prefix digitsBase: 10) ifNotEmpty: [ :exponent |
			^ exponent copyWithout: $+ ] ].
	^ ''
]

{ #category : 'private' }
NumberParser >> prefixForBase: base [
	^ base = 10 ifTrue: [ '' ] ifFalse: [ base printString , 'r' ]
]
