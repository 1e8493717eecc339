"
Something that has happened, of which an Announcer tells its subscribers.
"
Class {
	#name : 'Announcement',
	#superclass : 'Object',
	#package : 'Announcements'
}

{ #category : 'converting' }
Announcement class >> asAnnouncement [
	^ self new
]

{ #category : 'converting' }
Announcement class >> , aClass [
	^ AnnouncementSet with: self with: aClass
]

{ #category : 'testing' }
Announcement class >> handlesAnnouncement: anAnnouncement [
	^ anAnnouncement isKindOf: self
]

{ #category : 'combining' }
Announcement class >> - aClass [
	^ (AnnouncementSet with: self) - aClass
]

{ #category : 'converting' }
Announcement >> asAnnouncement [
	^ self
]
