"
The operating system.
"
Class {
	#name : 'OSPlatform',
	#superclass : 'Object',
	#package : 'System'
}

{ #category : 'instance creation' }
OSPlatform class >> current [
	^ self new
]

{ #category : 'accessing' }
OSPlatform >> lineEnding [
	^ String lf
]

{ #category : 'accessing' }
OSPlatform >> name [
	^ 'unix'
]

{ #category : 'accessing' }
OSPlatform >> environment [
	^ OSEnvironment current
]

{ #category : 'accessing' }
OSPlatform >> platformName [
	^ self name
]

{ #category : 'accessing' }
OSPlatform >> family [
	^ #unix64
]

{ #category : 'testing' }
OSPlatform >> isUnix [
	^ true
]

{ #category : 'testing' }
OSPlatform >> isLinux [
	^ true
]

{ #category : 'testing' }
OSPlatform >> isMacOS [
	^ false
]

{ #category : 'testing' }
OSPlatform >> isMacOSX [
	^ false
]

{ #category : 'testing' }
OSPlatform >> isWindows [
	^ false
]
