"
Pharo's identity dictionary for few keys. Here it is an ordinary one.
"
Class {
	#name : 'SmallIdentityDictionary',
	#superclass : 'IdentityDictionary',
	#package : 'Hashing'
}
