"
An integer below SmallInteger minVal. Its bytes are its magnitude, least significant first.
"
Class {
	#name : 'LargeNegativeInteger',
	#superclass : 'LargeInteger',
	#type : 'bytes',
	#package : 'Numbers'
}
