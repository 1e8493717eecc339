Extension { #name : 'Number' }

{ #category : '*Time' }
Number >> asDuration [
	^ self seconds
]

{ #category : '*Time' }
Number >> nanoSeconds [
	^ Duration nanoSeconds: self
]

{ #category : '*Time' }
Number >> nanoSecond [
	^ self nanoSeconds
]

{ #category : '*Time' }
Number >> nanoseconds [
	^ self nanoSeconds
]

{ #category : '*Time' }
Number >> microSeconds [
	^ Duration microSeconds: self
]

{ #category : '*Time' }
Number >> microseconds [
	^ self microSeconds
]

{ #category : '*Time' }
Number >> milliSeconds [
	^ Duration milliSeconds: self
]

{ #category : '*Time' }
Number >> milliSecond [
	^ self milliSeconds
]

{ #category : '*Time' }
Number >> milliseconds [
	^ self milliSeconds
]

{ #category : '*Time' }
Number >> millisecond [
	^ self milliSeconds
]

{ #category : '*Time' }
Number >> seconds [
	^ Duration seconds: self
]

{ #category : '*Time' }
Number >> second [
	^ self seconds
]

{ #category : '*Time' }
Number >> minutes [
	^ Duration minutes: self
]

{ #category : '*Time' }
Number >> minute [
	^ self minutes
]

{ #category : '*Time' }
Number >> hours [
	^ Duration hours: self
]

{ #category : '*Time' }
Number >> hour [
	^ self hours
]

{ #category : '*Time' }
Number >> days [
	^ Duration days: self
]

{ #category : '*Time' }
Number >> day [
	^ self days
]

{ #category : '*Time' }
Number >> weeks [
	^ Duration weeks: self
]

{ #category : '*Time' }
Number >> week [
	^ self weeks
]

{ #category : '*Time' }
Number >> years [
	^ Duration years: self
]

{ #category : '*Time' }
Number >> year [
	^ self years
]

{ #category : '*Time' }
Number >> asSeconds [
	^ self seconds
]

{ #category : '*Time' }
Number >> asYear [
	^ Year year: self
]
