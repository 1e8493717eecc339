"
Several kinds of Announcement for one subscription.
"
Class {
	#name : 'AnnouncementSet',
	#superclass : 'Set',
	#instVars : [ 'exclusions' ],
	#package : 'Announcements'
}

{ #category : 'combining' }
AnnouncementSet >> , aClass [
	^ self copyWith: aClass
]

{ #category : 'combining' }
AnnouncementSet >> - aClass [
	^ self copy exclude: aClass
]

{ #category : 'testing' }
AnnouncementSet >> handlesAnnouncement: anAnnouncement [
	^ (self anySatisfy: [ :each | each handlesAnnouncement: anAnnouncement ]) and: [
		exclusions isNil or: [ (exclusions handlesAnnouncement: anAnnouncement) not ] ]
]

{ #category : 'private' }
AnnouncementSet >> exclude: aClass [
	exclusions := (exclusions ifNil: [ AnnouncementSet new ]) , aClass
]
