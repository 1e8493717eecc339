"
A condition was neither true nor false.
"
Class {
	#name : 'NonBooleanReceiver',
	#superclass : 'Error',
	#package : 'Exceptions'
}
