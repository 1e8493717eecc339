"
A fixed number of slots for any objects.
"
Class {
	#name : 'Array',
	#superclass : 'ArrayedCollection',
	#type : 'variable',
	#package : 'Collections'
}
