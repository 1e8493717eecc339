"
A fixed offset from UTC, with a name. There is no database of zones.
"
Class {
	#name : 'TimeZone',
	#superclass : 'Object',
	#instVars : [ 'offset', 'name', 'abbreviation' ],
	#package : 'Time'
}

{ #category : 'instance creation' }
TimeZone class >> offset: aDuration name: aString abbreviation: short [
	^ self new offset: aDuration; name: aString; abbreviation: short
]

{ #category : 'instance creation' }
TimeZone class >> offset: aDuration [
	^ self offset: aDuration name: 'UTC offset ' , aDuration printString abbreviation: 'UTC'
]

{ #category : 'instance creation' }
TimeZone class >> default [
	^ self offset: Duration zero name: 'Universal Time' abbreviation: 'UTC'
]

{ #category : 'instance creation' }
TimeZone class >> local [
	^ LocalTimeZone new name: 'Local Time'; abbreviation: 'LT'
]

{ #category : 'accessing' }
TimeZone >> offset [
	^ offset
]

{ #category : 'accessing' }
TimeZone >> offset: aDuration [
	offset := aDuration
]

{ #category : 'accessing' }
TimeZone >> offsetAt: unixTime [
	^ offset
]

{ #category : 'accessing' }
TimeZone >> name [
	^ name
]

{ #category : 'accessing' }
TimeZone >> name: aString [
	name := aString
]

{ #category : 'accessing' }
TimeZone >> abbreviation [
	^ abbreviation
]

{ #category : 'accessing' }
TimeZone >> abbreviation: aString [
	abbreviation := aString
]

{ #category : 'printing' }
TimeZone >> printOn: aStream [
	super printOn: aStream.
	aStream nextPut: $(; nextPutAll: abbreviation; nextPut: $)
]
