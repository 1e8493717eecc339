"
A group of objects.
"
Class {
	#name : 'Collection',
	#superclass : 'Object',
	#package : 'Collections'
}
