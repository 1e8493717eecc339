"
Two collections should have had the same size.
"
Class {
	#name : 'SizeMismatch',
	#superclass : 'Error',
	#package : 'Exceptions'
}
