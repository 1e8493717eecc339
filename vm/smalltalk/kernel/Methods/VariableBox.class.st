"
Holds a variable that is assigned after a closure has captured it. Programs never see one.
"
Class {
	#name : 'VariableBox',
	#superclass : 'Object',
	#package : 'Methods'
}
