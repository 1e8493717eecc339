"
Source text does not compile. The message gives the place.
"
Class {
	#name : 'CodeError',
	#superclass : 'Error',
	#package : 'Exceptions'
}
