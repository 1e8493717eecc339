"
A process has used up its stack.
"
Class {
	#name : 'StackOverflow',
	#superclass : 'Error',
	#package : 'Exceptions'
}
