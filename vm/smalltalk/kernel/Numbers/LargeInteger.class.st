"
An Integer that is too large for a SmallInteger.
"
Class {
	#name : 'LargeInteger',
	#superclass : 'Integer',
	#package : 'Numbers'
}
