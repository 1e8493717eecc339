"
Pharo's dictionary for few keys. Here it is an ordinary one, which keeps their order just as well.
"
Class {
	#name : 'SmallDictionary',
	#superclass : 'Dictionary',
	#package : 'Hashing'
}
