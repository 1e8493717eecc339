"
A Float that is too large, too small or too special to be a SmallFloat64.
"
Class {
	#name : 'BoxedFloat64',
	#superclass : 'Float',
	#type : 'words',
	#package : 'Numbers'
}
