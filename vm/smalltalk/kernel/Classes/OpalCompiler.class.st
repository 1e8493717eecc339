"
Pharo's name for the Compiler.
"
Class {
	#name : 'OpalCompiler',
	#superclass : 'Compiler',
	#package : 'Classes'
}
