"
A block tried to return from a method that is no longer running.
"
Class {
	#name : 'BlockCannotReturn',
	#superclass : 'Error',
	#package : 'Exceptions'
}
