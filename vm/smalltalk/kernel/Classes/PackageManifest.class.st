"
Pharo packages keep settings for its tools in subclasses of mine. Those load, but nothing reads
them.
"
Class {
	#name : 'PackageManifest',
	#superclass : 'Object',
	#package : 'Classes'
}
