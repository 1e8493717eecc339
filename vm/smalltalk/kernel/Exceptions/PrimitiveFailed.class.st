"
A primitive failed, and its method has no way around that.
"
Class {
	#name : 'PrimitiveFailed',
	#superclass : 'SelectorException',
	#package : 'Exceptions'
}
