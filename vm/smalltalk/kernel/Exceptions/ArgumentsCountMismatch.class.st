"
A block was given the wrong number of arguments.
"
Class {
	#name : 'ArgumentsCountMismatch',
	#superclass : 'Error',
	#package : 'Exceptions'
}
