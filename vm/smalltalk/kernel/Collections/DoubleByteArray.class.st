"
A fixed number of unsigned 16-bit integers.
"
Class {
	#name : 'DoubleByteArray',
	#superclass : 'ArrayedCollection',
	#type : 'doubleBytes',
	#package : 'Collections'
}
