"
A program tried to change a read-only object.
"
Class {
	#name : 'ModificationForbidden',
	#superclass : 'Error',
	#package : 'Exceptions'
}
