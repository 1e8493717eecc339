"
A test has decided not to run.
"
Class {
	#name : 'TestSkipped',
	#superclass : 'Exception',
	#package : 'SUnit'
}
