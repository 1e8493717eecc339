"
The class of Smalltalk: the globals, the VM and its host.
"
Class {
	#name : 'SmalltalkImage',
	#superclass : 'Object',
	#package : 'System'
}

{ #category : 'globals' }
SmalltalkImage >> globals [
	^ self
]

{ #category : 'globals' }
SmalltalkImage >> bindingOf: aSymbol [
	<primitive: 745>
	^ nil
]

{ #category : 'globals' }
SmalltalkImage >> at: aSymbol [
	^ self at: aSymbol ifAbsent: [ KeyNotFound signalFor: aSymbol in: self ]
]

{ #category : 'globals' }
SmalltalkImage >> at: aSymbol ifAbsent: aBlock [
	^ (self bindingOf: aSymbol) ifNil: [ aBlock value ] ifNotNil: [ :binding | binding value ]
]

{ #category : 'globals' }
SmalltalkImage >> at: aSymbol ifPresent: aBlock [
	^ (self bindingOf: aSymbol) ifNotNil: [ :binding | aBlock cull: binding value ]
]

{ #category : 'globals' }
SmalltalkImage >> at: aSymbol ifPresent: presentBlock ifAbsent: absentBlock [
	^ presentBlock cull: (self at: aSymbol ifAbsent: [ ^ absentBlock value ])
]

{ #category : 'globals' }
SmalltalkImage >> at: aSymbol ifAbsentPut: aBlock [
	^ self at: aSymbol ifAbsent: [ self at: aSymbol put: aBlock value ]
]

{ #category : 'globals' }
SmalltalkImage >> at: aSymbol put: anObject [
	<primitive: 746>
	^ self error: 'the name of a global must be a Symbol, not ' , aSymbol printString
]

{ #category : 'globals' }
SmalltalkImage >> includesKey: aSymbol [
	^ (self bindingOf: aSymbol) notNil
]

{ #category : 'globals' }
SmalltalkImage >> removeKey: aSymbol [
	^ self removeKey: aSymbol ifAbsent: [ KeyNotFound signalFor: aSymbol in: self ]
]

{ #category : 'globals' }
SmalltalkImage >> removeKey: aSymbol ifAbsent: aBlock [
	| old |
	old := self at: aSymbol ifAbsent: [ ^ aBlock value ].
	self basicRemoveKey: aSymbol.
	^ old
]

{ #category : 'globals' }
SmalltalkImage >> environment [
	^ self
]

{ #category : 'globals' }
SmalltalkImage >> classOrTraitNamed: aString [
	^ self classNamed: aString
]

{ #category : 'globals' }
SmalltalkImage >> associationAt: aSymbol [
	^ (self bindingOf: aSymbol) ifNil: [ KeyNotFound signalFor: aSymbol in: self ]
]

{ #category : 'globals' }
SmalltalkImage >> compilerClass [
	^ OpalCompiler
]

{ #category : 'classes' }
SmalltalkImage >> classNamed: aString [
	| found |
	(aString endsWith: ' class') ifTrue: [
		^ (self classNamed: (aString allButLast: 6)) ifNotNil: [ :class | class class ] ].
	found := self at: aString asSymbol ifAbsent: [ nil ].
	^ found isBehavior ifTrue: [ found ]
]

{ #category : 'classes' }
SmalltalkImage >> hasClassNamed: aString [
	^ (self classNamed: aString) notNil
]

{ #category : 'classes' }
SmalltalkImage >> allClassesAndTraits [
	^ self classesIncludingKernel: true
]

{ #category : 'classes' }
SmalltalkImage >> allClasses [
	^ self allClassesAndTraits reject: [ :each | each isTrait ]
]

{ #category : 'classes' }
SmalltalkImage >> allClassesDo: aBlock [
	self allClasses do: aBlock
]

{ #category : 'classes' }
SmalltalkImage >> allTraits [
	^ Trait subclasses
]

{ #category : 'classes' }
SmalltalkImage >> classNames [
	^ (self allClasses collect: [ :each | each name ]) sort
]

{ #category : 'classes' }
SmalltalkImage >> loadedClasses [
	"Without the kernel classes that nothing has used yet."

	^ self classesIncludingKernel: false
]

{ #category : 'classes' }
SmalltalkImage >> removeClassNamed: aString [
	(self classNamed: aString) ifNotNil: [ :class | class removeFromSystem ]
]

{ #category : 'classes' }
SmalltalkImage >> compiler [
	^ self compilerClass new
]

{ #category : 'host' }
SmalltalkImage >> arguments [
	<primitive: 742>
]

{ #category : 'host' }
SmalltalkImage >> exit: status [
	<primitive: 113>
	^ self error: 'an exit status is an integer from 0 to 255, not ' , status printString
]

{ #category : 'host' }
SmalltalkImage >> exitSuccess [
	self exit: 0
]

{ #category : 'host' }
SmalltalkImage >> exitFailure [
	self exit: 1
]

{ #category : 'host' }
SmalltalkImage >> quitPrimitive [
	self exitSuccess
]

{ #category : 'host' }
SmalltalkImage >> snapshot: save andQuit: quit [
	save ifTrue: [ self error: 'there is no image to save' ].
	quit ifTrue: [ self exitSuccess ]
]

{ #category : 'host' }
SmalltalkImage >> os [
	^ OSPlatform current
]

{ #category : 'host' }
SmalltalkImage >> platform [
	^ OSPlatform current
]

{ #category : 'host' }
SmalltalkImage >> isHeadless [
	^ true
]

{ #category : 'host' }
SmalltalkImage >> isInteractive [
	^ false
]

{ #category : 'virtual machine' }
SmalltalkImage >> vm [
	^ self
]

{ #category : 'virtual machine' }
SmalltalkImage >> image [
	^ self
]

{ #category : 'virtual machine' }
SmalltalkImage >> wordSize [
	^ 8
]

{ #category : 'virtual machine' }
SmalltalkImage >> is64bit [
	^ true
]

{ #category : 'virtual machine' }
SmalltalkImage >> garbageCollect [
	<primitive: 130>
]

{ #category : 'virtual machine' }
SmalltalkImage >> garbageCollectMost [
	<primitive: 131>
]

{ #category : 'virtual machine' }
SmalltalkImage >> counter: aString [
	"One of the counters that --stats prints."

	<primitive: 743>
	^ KeyNotFound signalFor: aString
]

{ #category : 'printing' }
SmalltalkImage >> printOn: aStream [
	aStream nextPutAll: 'Smalltalk'
]

{ #category : 'system' }
SmalltalkImage >> version [
	^ SystemVersion current version
]

{ #category : 'system' }
SmalltalkImage >> platformName [
	^ self os platformName
]

{ #category : 'system' }
SmalltalkImage >> isLittleEndian [
	^ true
]

{ #category : 'system' }
SmalltalkImage >> is32bit [
	^ false
]

{ #category : 'system' }
SmalltalkImage >> argumentAt: index [
	^ self arguments at: index ifAbsent: [ nil ]
]

{ #category : 'system' }
SmalltalkImage >> addToStartUpList: aClass [
	"There is no image that could be resumed."
]

{ #category : 'system' }
SmalltalkImage >> addToShutDownList: aClass [
	"There is no image that could be saved."
]

{ #category : 'system' }
SmalltalkImage >> session [
	"A run is one session."

	^ self
]

{ #category : 'private' }
SmalltalkImage >> basicRemoveKey: aSymbol [
	<primitive: 747>
]

{ #category : 'private' }
SmalltalkImage >> classesIncludingKernel: aBoolean [
	<primitive: 704>
]

{ #category : 'private' }
SmalltalkImage >> write: aString to: streamNumber [
	"1 is standard output, and 2 standard error. An empty String flushes."

	<primitive: 741>
	^ self primitiveFailed
]

{ #category : 'private' }
SmalltalkImage >> backtrace: limit [
	<primitive: 673>
]

{ #category : 'private' }
SmalltalkImage >> abandon [
	<primitive: 744>
]
