"
announce: anAnnouncementOrClass [
	| announcement |
	announcement := anAnnouncementOrClass asAnnouncement.
	self isSuspended ifFalse: [
		subscriptions do: [ :each | each deliver: announcement from: self ] ].
	^ announcement
]
"
Class {
	#name : 'Announcer',
	#superclass : 'Object',
	#instVars : [ 'subscriptions', 'isSuspended' ],
	#package : 'Announcements'
}

{ #category : 'initialization' }
Announcer >> initialize [
	subscriptions := #()
]

{ #category : 'announcing' }
Announcer >> announce: anAnnouncementOrClass [
	| announcement |
	announcement := anAnnouncementOrClass asAnnouncement.
	subscriptions do: [ :each | each deliver: announcement from: self ].
	^ announcement
]

{ #category : 'announcing' }
Announcer >> isSuspended [
	^ isSuspended == true
]

{ #category : 'announcing' }
Announcer >> suspendAllWhile: aBlock [
	| old |
	old := isSuspended.
	isSuspended := true.
	^ aBlock ensure: [ isSuspended := old ]
]

{ #category : 'subscribing' }
Announcer >> when: aClass do: aBlock for: aSubscriber [
	subscriptions := subscriptions
		copyWith: (AnnouncementSubscription on: aClass do: aBlock for: aSubscriber).
	^ subscriptions last
]

{ #category : 'subscribing' }
Announcer >> when: aClass do: aBlock [
	^ self when: aClass do: aBlock for: nil
]

{ #category : 'subscribing' }
Announcer >> when: aClass send: aSymbol to: aSubscriber [
	^ self
		when: aClass
		do: (MessageSend receiver: aSubscriber selector: aSymbol)
		for: aSubscriber
]

{ #category : 'subscribing' }
Announcer >> unsubscribe: aSubscriber [
	subscriptions := subscriptions reject: [ :each | each subscriber == aSubscriber ]
]

{ #category : 'subscribing' }
Announcer >> removeSubscription: aSubscription [
	subscriptions := subscriptions copyWithout: aSubscription
]

{ #category : 'subscribing' }
Announcer >> numberOfSubscriptions [
	^ subscriptions size
]

{ #category : 'subscribing' }
Announcer >> hasSubscriber: anObject [
	^ subscriptions anySatisfy: [ :each | each subscriber == anObject ]
]

{ #category : 'subscribing' }
Announcer >> weak [
	"Subscribers are held strongly all the same, until they unsubscribe."

	^ self
]
