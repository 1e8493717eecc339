"
Pharo's name for a reading stream with a buffer. Streams on files have one already.
"
Class {
	#name : 'ZnBufferedReadStream',
	#superclass : 'WrapperStream',
	#package : 'Streams'
}
