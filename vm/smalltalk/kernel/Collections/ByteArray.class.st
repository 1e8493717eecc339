"
A fixed number of integers from 0 to 255.
"
Class {
	#name : 'ByteArray',
	#superclass : 'ArrayedCollection',
	#type : 'bytes',
	#package : 'Collections'
}
