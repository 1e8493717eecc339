"
A time of day.
"
Class {
	#name : 'Time',
	#superclass : 'Magnitude',
	#package : 'System'
}

{ #category : 'clocks' }
Time class >> primUTCMicrosecondsClock [
	<primitive: 240>
]
