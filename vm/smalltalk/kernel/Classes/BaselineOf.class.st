"
Pharo packages describe their dependencies in subclasses of mine. Those load, but nothing reads
them: name each dependency with --load.
"
Class {
	#name : 'BaselineOf',
	#superclass : 'Object',
	#package : 'Classes'
}
