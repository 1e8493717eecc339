"
A file would have been overwritten.
"
Class {
	#name : 'FileExists',
	#superclass : 'FileException',
	#package : 'Files'
}
