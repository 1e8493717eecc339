"
Reads a Date by a pattern. In it d, m and y stand for numbers of any length, and dd, mm, yy and yyyy
for so many digits. A two-digit year is one from 2000 on. A backslash protects the next character.
"
Class {
	#name : 'DateParser',
	#superclass : 'Object',
	#instVars : [ 'input', 'pattern', 'fields' ],
	#package : 'Time'
}

{ #category : 'instance creation' }
DateParser class >> readingFrom: aStringOrStream pattern: aString [
	^ self new setInput: aStringOrStream readStream pattern: aString readStream
]

{ #category : 'parsing' }
DateParser >> parse [
	fields := Dictionary newFromPairs: #($d 1 $m 1).
	pattern do: [ :each |
		('dmy' includes: each)
			ifTrue: [ fields at: each put: (self readField: each) ]
			ifFalse: [
				(input peekFor: (each == $\ ifTrue: [ pattern next ] ifFalse: [ each ]))
					ifFalse: [ self fail ] ] ].
	^ Date year: (fields at: $y ifAbsent: [ self fail ]) month: (fields at: $m) day: (fields at: $d)
]

{ #category : 'parsing' }
DateParser >> parseIfError: aBlock [
	^ [ self parse ] on: DateError do: [ aBlock value ]
]

{ #category : 'private' }
DateParser >> setInput: aStream pattern: patternStream [
	input := aStream.
	pattern := patternStream
]

{ #category : 'private' }
DateParser >> readField: letter [
	| width digits |
	width := 1.
	[ pattern peekFor: letter ] whileTrue: [ width := width + 1 ].
	digits := width > 1
		ifTrue: [ input next: width ]
		ifFalse: [ (NumberParser on: input) nextDigitsBase: 10 ].
	(digits size >= width and: [ digits isAllDigits ]) ifFalse: [ self fail ].
	^ digits asNumber + ((letter == $y and: [ digits size <= 2 ]) asBit * 2000)
]

{ #category : 'private' }
DateParser >> fail [
	DateError signal: 'the text does not match the pattern ' , pattern contents printString
]
