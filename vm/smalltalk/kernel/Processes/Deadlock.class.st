"
No process can ever run again. It is signalled in the main process.
"
Class {
	#name : 'Deadlock',
	#superclass : 'Error',
	#package : 'Processes'
}
