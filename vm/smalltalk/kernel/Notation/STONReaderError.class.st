"
The text is not STON or JSON.
"
Class {
	#name : 'STONReaderError',
	#superclass : 'Error',
	#package : 'Notation'
}
