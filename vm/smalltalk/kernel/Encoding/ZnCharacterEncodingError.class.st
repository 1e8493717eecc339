"
A character has no encoding, or bytes encode no character.
"
Class {
	#name : 'ZnCharacterEncodingError',
	#superclass : 'Error',
	#package : 'Encoding'
}
