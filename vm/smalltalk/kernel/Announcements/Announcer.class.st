"
Tells subscribers of Announcements, in the order in which they subscribed.
"
Class {
	#name : 'Announcer',
	#superclass : 'Object',
	#instVars : [ 'subscriptions' ],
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
