"
A calculation has no result.
"
Class {
	#name : 'ArithmeticError',
	#superclass : 'Error',
	#package : 'Exceptions'
}
