"
A transfer that makes no sense.
"
Class {
	#name : 'BadRequest',
	#superclass : 'Error',
	#package : 'Everyday'
}
