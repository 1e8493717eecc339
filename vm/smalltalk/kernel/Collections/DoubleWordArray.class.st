"
A fixed number of unsigned 64-bit integers.
"
Class {
	#name : 'DoubleWordArray',
	#superclass : 'ArrayedCollection',
	#type : 'doubleWords',
	#package : 'Collections'
}
