"
The class of Processor.
"
Class {
	#name : 'ProcessorScheduler',
	#superclass : 'Object',
	#package : 'System'
}
