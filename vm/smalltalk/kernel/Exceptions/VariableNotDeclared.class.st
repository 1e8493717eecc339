"
Running code has read a variable that nothing defines.
"
Class {
	#name : 'VariableNotDeclared',
	#superclass : 'Error',
	#package : 'Exceptions'
}
