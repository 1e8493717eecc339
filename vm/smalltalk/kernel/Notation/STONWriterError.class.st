"
The object has no form in STON or JSON.
"
Class {
	#name : 'STONWriterError',
	#superclass : 'Error',
	#package : 'Notation'
}
