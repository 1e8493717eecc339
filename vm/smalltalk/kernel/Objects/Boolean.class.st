"
The common superclass of True and False.
"
Class {
	#name : 'Boolean',
	#superclass : 'Object',
	#package : 'Objects'
}
