"
A fixed number of unsigned 32-bit integers.
"
Class {
	#name : 'WordArray',
	#superclass : 'ArrayedCollection',
	#type : 'words',
	#package : 'Collections'
}
