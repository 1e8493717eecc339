"
Several kinds of Announcement for one subscription.
"
Class {
	#name : 'AnnouncementSet',
	#superclass : 'Set',
	#package : 'Announcements'
}

{ #category : 'combining' }
AnnouncementSet >> , aClass [
	^ self copyWith: aClass
]

{ #category : 'testing' }
AnnouncementSet >> handlesAnnouncement: anAnnouncement [
	^ self anySatisfy: [ :each | each handlesAnnouncement: anAnnouncement ]
]
