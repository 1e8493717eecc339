"
Bytes that should be UTF-8 are not. The name is that of Pharo's error.
"
Class {
	#name : 'ZnInvalidUTF8',
	#superclass : 'ZnCharacterEncodingError',
	#package : 'Encoding'
}
