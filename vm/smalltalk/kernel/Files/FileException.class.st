"
The operating system has refused something. The message names the file and the reason.
"
Class {
	#name : 'FileException',
	#superclass : 'Error',
	#package : 'Files'
}
