"
A date or a time does not exist, or text does not spell one.
"
Class {
	#name : 'DateError',
	#superclass : 'Error',
	#package : 'Time'
}
