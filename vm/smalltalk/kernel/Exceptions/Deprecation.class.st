"
A deprecated method was called.
"
Class {
	#name : 'Deprecation',
	#superclass : 'Notification',
	#package : 'Exceptions'
}
