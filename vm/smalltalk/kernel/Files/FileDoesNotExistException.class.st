"
A file or folder that must exist does not.
"
Class {
	#name : 'FileDoesNotExistException',
	#superclass : 'FileException',
	#package : 'Files'
}
