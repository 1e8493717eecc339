"
Pharo libraries extend this superclass of FileReference.
"
Class {
	#name : 'AbstractFileReference',
	#superclass : 'Object',
	#package : 'Files'
}
