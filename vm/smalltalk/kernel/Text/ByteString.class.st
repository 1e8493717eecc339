"
A String of Latin-1 characters, a byte each.
"
Class {
	#name : 'ByteString',
	#superclass : 'String',
	#type : 'bytes',
	#package : 'Text'
}
