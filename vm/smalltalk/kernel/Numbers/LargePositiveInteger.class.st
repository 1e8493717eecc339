"
An integer above SmallInteger maxVal. Its bytes are its magnitude, least significant first.
"
Class {
	#name : 'LargePositiveInteger',
	#superclass : 'LargeInteger',
	#type : 'bytes',
	#package : 'Numbers'
}
