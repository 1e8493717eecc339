"
The time that valueWithin:onTimeout: allows has run out.
"
Class {
	#name : 'TimedOut',
	#superclass : 'Notification',
	#package : 'Processes'
}
