"
In Pharo it tells the browsers of changes to classes. Here only programs announce through it; the
VM's own events go to hooks.
"
Class {
	#name : 'SystemAnnouncer',
	#superclass : 'Announcer',
	#classInstVars : [ 'uniqueInstance' ],
	#package : 'Announcements'
}

{ #category : 'instance creation' }
SystemAnnouncer class >> uniqueInstance [
	^ uniqueInstance ifNil: [ uniqueInstance := self new ]
]
