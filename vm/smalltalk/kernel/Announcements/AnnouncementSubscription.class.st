"
What to do for one subscriber on some kind of Announcement.
"
Class {
	#name : 'AnnouncementSubscription',
	#superclass : 'Object',
	#instVars : [ 'announcementClass', 'action', 'subscriber' ],
	#package : 'Announcements'
}

{ #category : 'instance creation' }
AnnouncementSubscription class >> on: aClass do: anAction for: anObject [
	^ self new setClass: aClass action: anAction subscriber: anObject
]

{ #category : 'accessing' }
AnnouncementSubscription >> announcementClass [
	^ announcementClass
]

{ #category : 'accessing' }
AnnouncementSubscription >> subscriber [
	^ subscriber
]

{ #category : 'delivering' }
AnnouncementSubscription >> deliver: anAnnouncement from: anAnnouncer [
	(announcementClass handlesAnnouncement: anAnnouncement) ifTrue: [
		action cull: anAnnouncement cull: anAnnouncer ]
]

{ #category : 'private' }
AnnouncementSubscription >> setClass: aClass action: anAction subscriber: anObject [
	announcementClass := aClass.
	action := anAction.
	subscriber := anObject
]
