"
The condition of an assert: was false.
"
Class {
	#name : 'AssertionFailure',
	#superclass : 'Error',
	#package : 'Exceptions'
}
