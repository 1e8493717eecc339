Extension { #name : 'String' }

{ #category : '*Time' }
String >> asDate [
	^ Date fromString: self
]

{ #category : '*Time' }
String >> asTime [
	^ Time fromString: self
]

{ #category : '*Time' }
String >> asDateAndTime [
	^ DateAndTime fromString: self
]

{ #category : '*Time' }
String >> asDuration [
	^ Duration fromString: self
]
