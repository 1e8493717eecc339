"
An Array that does not keep its elements alive. A global collection replaces the dead ones by nil.
"
Class {
	#name : 'WeakArray',
	#superclass : 'Array',
	#type : 'weak',
	#package : 'Collections'
}
