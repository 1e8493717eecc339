"
A length of time, exact to the nanosecond.
"
Class {
	#name : 'Duration',
	#superclass : 'Magnitude',
	#instVars : [ 'seconds', 'nanos' ],
	#package : 'Time'
}

{ #category : 'instance creation' }
Duration class >> nanoSeconds: count [
	^ self basicNew setNanoSeconds: count rounded
]

{ #category : 'instance creation' }
Duration class >> microSeconds: count [
	^ self nanoSeconds: count * 1000
]

{ #category : 'instance creation' }
Duration class >> milliSeconds: count [
	^ self nanoSeconds: count * 1000000
]

{ #category : 'instance creation' }
Duration class >> seconds: count [
	^ count isInteger
		ifTrue: [ self basicNew seconds: count nanoSeconds: 0 ]
		ifFalse: [ self nanoSeconds: count asExactFraction * 1000000000 ]
]

{ #category : 'instance creation' }
Duration class >> minutes: count [
	^ self seconds: count * 60
]

{ #category : 'instance creation' }
Duration class >> hours: count [
	^ self seconds: count * 3600
]

{ #category : 'instance creation' }
Duration class >> days: count [
	^ self seconds: count * 86400
]

{ #category : 'instance creation' }
Duration class >> weeks: count [
	^ self days: count * 7
]

{ #category : 'instance creation' }
Duration class >> years: count [
	^ self days: count * 365
]

{ #category : 'instance creation' }
Duration class >> seconds: count nanoSeconds: nanos [
	^ (self seconds: count) + (self nanoSeconds: nanos)
]

{ #category : 'instance creation' }
Duration class >> days: days seconds: seconds [
	^ self seconds: days * 86400 + seconds
]

{ #category : 'instance creation' }
Duration class >> days: days hours: hours minutes: minutes seconds: seconds [
	^ self days: days seconds: hours * 60 + minutes * 60 + seconds
]

{ #category : 'instance creation' }
Duration class >> days: days hours: hours minutes: minutes seconds: seconds nanoSeconds: nanos [
	^ (self days: days hours: hours minutes: minutes seconds: seconds)
		+ (self nanoSeconds: nanos)
]

{ #category : 'instance creation' }
Duration class >> zero [
	^ self nanoSeconds: 0
]

{ #category : 'instance creation' }
Duration class >> fromString: aString [
	"As I print: [-]days:hours:minutes:seconds."

	| parts length |
	parts := ((aString withoutPrefix: '-') splitOn: $:) collect: [ :each | each asNumber ].
	parts size = 4 ifFalse: [
		^ self error: aString printString , ' is not a duration such as 0:01:30:00' ].
	length := self days: parts first hours: parts second minutes: parts third seconds: 0.
	length := length + parts fourth seconds.
	^ (aString beginsWith: '-') ifTrue: [ length negated ] ifFalse: [ length ]
]

{ #category : 'instance creation' }
Duration class >> readFrom: aStream [
	^ self fromString: (aStream nextMatchOf: '-?\d+(:\d+)*(\.\d+)?')
]

{ #category : 'instance creation' }
Duration class >> month: monthOrName [
	^ (Month month: monthOrName year: Year current year) duration
]

{ #category : 'accessing' }
Duration >> days [
	^ self asSeconds quo: 86400
]

{ #category : 'accessing' }
Duration >> hours [
	^ (self asSeconds quo: 3600) rem: 24
]

{ #category : 'accessing' }
Duration >> minutes [
	^ (self asSeconds quo: 60) rem: 60
]

{ #category : 'accessing' }
Duration >> seconds [
	^ self asSeconds rem: 60
]

{ #category : 'accessing' }
Duration >> nanoSeconds [
	^ nanos
]

{ #category : 'accessing' }
Duration >> totalSeconds [
	^ self asNanoSeconds / 1000000000
]

{ #category : 'accessing' }
Duration >> wholeMilliseconds [
	^ nanos quo: 1000000
]

{ #category : 'accessing' }
Duration >> wholeMicroseconds [
	^ (nanos quo: 1000) rem: 1000
]

{ #category : 'accessing' }
Duration >> wholeNanoseconds [
	^ nanos rem: 1000
]

{ #category : 'converting' }
Duration >> asNanoSeconds [
	^ seconds * 1000000000 + nanos
]

{ #category : 'converting' }
Duration >> asMicroseconds [
	^ self asNanoSeconds quo: 1000
]

{ #category : 'converting' }
Duration >> asMilliSeconds [
	^ self asNanoSeconds quo: 1000000
]

{ #category : 'converting' }
Duration >> asSeconds [
	^ seconds
]

{ #category : 'converting' }
Duration >> asMinutes [
	^ self totalSeconds / 60
]

{ #category : 'converting' }
Duration >> asHours [
	^ self totalSeconds / 3600
]

{ #category : 'converting' }
Duration >> asDays [
	^ self totalSeconds / 86400
]

{ #category : 'converting' }
Duration >> asDuration [
	^ self
]

{ #category : 'converting' }
Duration >> asDelay [
	^ Delay forDuration: self
]

{ #category : 'converting' }
Duration >> wait [
	self asDelay wait
]

{ #category : 'arithmetic' }
Duration >> + aDuration [
	^ Duration nanoSeconds: self asNanoSeconds + aDuration asDuration asNanoSeconds
]

{ #category : 'arithmetic' }
Duration >> - aDuration [
	^ self + aDuration negated
]

{ #category : 'arithmetic' }
Duration >> * aNumber [
	^ Duration nanoSeconds: (self asNanoSeconds * aNumber) truncated
]

{ #category : 'arithmetic' }
Duration >> / divisor [
	^ divisor isNumber
		ifTrue: [ Duration nanoSeconds: (self asNanoSeconds / divisor) truncated ]
		ifFalse: [ self asNanoSeconds / divisor asNanoSeconds ]
]

{ #category : 'arithmetic' }
Duration >> // divisor [
	^ divisor isNumber
		ifTrue: [ Duration nanoSeconds: self asNanoSeconds // divisor ]
		ifFalse: [ self asNanoSeconds // divisor asNanoSeconds ]
]

{ #category : 'arithmetic' }
Duration >> \\ divisor [
	^ Duration
		nanoSeconds: self asNanoSeconds
			\\ (divisor isNumber ifTrue: [ divisor ] ifFalse: [ divisor asNanoSeconds ])
]

{ #category : 'arithmetic' }
Duration >> negated [
	^ self * -1
]

{ #category : 'arithmetic' }
Duration >> abs [
	^ self * self asNanoSeconds sign
]

{ #category : 'arithmetic' }
Duration >> roundTo: aDuration [
	^ aDuration * (self / aDuration) rounded
]

{ #category : 'arithmetic' }
Duration >> truncateTo: aDuration [
	^ aDuration * (self / aDuration) truncated
]

{ #category : 'arithmetic' }
Duration >> adaptToNumber: aNumber andSend: selector [
	^ selector == #*
		ifTrue: [ self * aNumber ]
		ifFalse: [ aNumber asDuration perform: selector with: self ]
]

{ #category : 'comparing' }
Duration >> < aDuration [
	^ self asNanoSeconds < aDuration asNanoSeconds
]

{ #category : 'comparing' }
Duration >> = anObject [
	^ self class == anObject class and: [ self asNanoSeconds = anObject asNanoSeconds ]
]

{ #category : 'comparing' }
Duration >> hash [
	^ self asNanoSeconds hash
]

{ #category : 'testing' }
Duration >> isZero [
	^ self asNanoSeconds = 0
]

{ #category : 'testing' }
Duration >> negative [
	^ self asNanoSeconds < 0
]

{ #category : 'testing' }
Duration >> positive [
	^ self asNanoSeconds >= 0
]

{ #category : 'testing' }
Duration >> strictlyPositive [
	^ self asNanoSeconds > 0
]

{ #category : 'printing' }
Duration >> printOn: aStream [
	self negative ifTrue: [
		aStream nextPut: $-.
		^ self negated printOn: aStream ].
	aStream print: self days.
	{ self hours. self minutes. self seconds } do: [ :each |
		aStream nextPut: $:; nextPutAll: each asTwoCharacterString ].
	self printFractionOn: aStream
]

{ #category : 'printing' }
Duration >> humanReadablePrintString [
	| parts |
	parts := OrderedCollection new.
	{ self days. self hours. self minutes. self seconds. self nanoSeconds quo: 1000000 }
		with: #('day' 'hour' 'minute' 'second' 'millisecond')
		do: [ :count :unit |
			count = 0 ifFalse: [
				parts add: count printString , ' ' , (unit asPluralBasedOn: count abs) ] ].
	^ parts isEmpty ifTrue: [ '0 seconds' ] ifFalse: [ ' ' join: parts ]
]

{ #category : 'printing' }
Duration >> storeOn: aStream [
	aStream
		nextPutAll: '(Duration seconds: ';
		print: seconds;
		nextPutAll: ' nanoSeconds: ';
		print: nanos;
		nextPut: $)
]

{ #category : 'printing' }
Duration >> printHumanReadableOn: aStream [
	aStream nextPutAll: self humanReadablePrintString
]

{ #category : 'private' }
Duration >> printFractionOn: aStream [
	self nanoSeconds = 0 ifFalse: [
		aStream
			nextPut: $.;
			nextPutAll: ((self nanoSeconds printPaddedWith: $0 to: 9) trimRight: [ :each |
				each == $0 ]) ]
]

{ #category : 'private' }
Duration >> setNanoSeconds: count [
	self seconds: (count quo: 1000000000) nanoSeconds: (count rem: 1000000000)
]

{ #category : 'private' }
Duration >> seconds: secondCount nanoSeconds: nanoCount [
	"They have the same sign, and the second is less than a second."

	seconds := secondCount.
	nanos := nanoCount
]
