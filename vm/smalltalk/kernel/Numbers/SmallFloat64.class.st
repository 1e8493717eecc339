"
A Float of everyday magnitude, held in the reference itself.
"
Class {
	#name : 'SmallFloat64',
	#superclass : 'Float',
	#type : 'immediate',
	#package : 'Numbers'
}
