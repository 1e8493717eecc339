"
The code of a method.
"
Class {
	#name : 'CompiledMethod',
	#superclass : 'CompiledCode',
	#package : 'Methods'
}
