"
The zone of the operating system, whose offset changes with the season.
"
Class {
	#name : 'LocalTimeZone',
	#superclass : 'TimeZone',
	#package : 'Time'
}

{ #category : 'accessing' }
LocalTimeZone >> offset [
	^ self offsetAt: Time totalSeconds - DateAndTime unixEpochSeconds
]

{ #category : 'accessing' }
LocalTimeZone >> offsetAt: unixTime [
	^ (self secondsAheadAt: unixTime) seconds
]

{ #category : 'private' }
LocalTimeZone >> secondsAheadAt: unixTime [
	<primitive: 749>
	^ 0
]
