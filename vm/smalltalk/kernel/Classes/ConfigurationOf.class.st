"
The older form of BaselineOf.
"
Class {
	#name : 'ConfigurationOf',
	#superclass : 'Object',
	#package : 'Classes'
}
