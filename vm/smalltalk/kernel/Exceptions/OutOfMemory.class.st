"
The heap has reached its limit.
"
Class {
	#name : 'OutOfMemory',
	#superclass : 'Error',
	#package : 'Exceptions'
}
