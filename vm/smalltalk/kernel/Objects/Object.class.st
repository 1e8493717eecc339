"
The protocol that all ordinary objects share.
"
Class {
	#name : 'Object',
	#superclass : 'ProtoObject',
	#package : 'Objects'
}

{ #category : 'accessing' }
Object >> at: index [
	<primitive: 60>
	^ self errorBadIndex: index
]

{ #category : 'accessing' }
Object >> at: index put: anObject [
	<primitive: 61>
	^ self errorBadIndex: index orValue: anObject
]

{ #category : 'accessing' }
Object >> basicAt: index [
	<primitive: 60>
	^ self errorBadIndex: index
]

{ #category : 'accessing' }
Object >> basicAt: index put: anObject [
	<primitive: 61>
	^ self errorBadIndex: index orValue: anObject
]

{ #category : 'accessing' }
Object >> size [
	<primitive: 62>
	^ 0
]

{ #category : 'accessing' }
Object >> basicSize [
	<primitive: 62>
	^ 0
]

{ #category : 'accessing' }
Object >> yourself [
	^ self
]

{ #category : 'accessing' }
Object >> value [
	^ self
]

{ #category : 'comparing' }
Object >> = anObject [
	^ self == anObject
]

{ #category : 'comparing' }
Object >> ~= anObject [
	^ (self = anObject) not
]

{ #category : 'comparing' }
Object >> hash [
	^ self identityHash
]

{ #category : 'copying' }
Object >> shallowCopy [
	<primitive: 148>
	^ OutOfMemory signal
]

{ #category : 'copying' }
Object >> copy [
	^ self shallowCopy postCopy
]

{ #category : 'copying' }
Object >> postCopy [
]

{ #category : 'testing' }
Object >> isKindOf: aClass [
	^ self class includesBehavior: aClass
]

{ #category : 'testing' }
Object >> isInteger [
	^ false
]

{ #category : 'testing' }
Object >> isString [
	^ false
]

{ #category : 'testing' }
Object >> isReadOnlyObject [
	<primitive: 163>
]

{ #category : 'testing' }
Object >> respondsTo: aSymbol [
	^ (self class lookupSelector: aSymbol) notNil
]

{ #category : 'reflection' }
Object >> format [
	"The format field of my header. An immediate has no header."
	<primitive: 231>
	^ self primitiveFailed
]

{ #category : 'reflection' }
Object >> instVarAt: index [
	<primitive: 73>
	^ self primitiveFailed
]

{ #category : 'reflection' }
Object >> instVarAt: index put: anObject [
	<primitive: 74>
	^ self primitiveFailed
]

{ #category : 'performing' }
Object >> perform: aSymbol [
	<primitive: 83>
	^ self errorCannotPerform: aSymbol
]

{ #category : 'performing' }
Object >> perform: aSymbol with: first [
	<primitive: 83>
	^ self errorCannotPerform: aSymbol
]

{ #category : 'performing' }
Object >> perform: aSymbol with: first with: second [
	<primitive: 83>
	^ self errorCannotPerform: aSymbol
]

{ #category : 'performing' }
Object >> perform: aSymbol withArguments: anArray [
	<primitive: 84>
	^ self errorCannotPerform: aSymbol
]

{ #category : 'printing' }
Object >> printString [
	^ self class name withArticle
]

{ #category : 'printing' }
Object >> asString [
	^ self printString
]

{ #category : 'errors' }
Object >> error: aString [
	^ Error signal: aString
]

{ #category : 'errors' }
Object >> subclassResponsibility [
	^ self error: 'a subclass should implement this method'
]

{ #category : 'errors' }
Object >> errorBadIndex: index [
	^ self error: 'bad index ' , index printString
]

{ #category : 'errors' }
Object >> errorBadIndex: index orValue: anObject [
	^ self error: 'bad index or value at ' , index printString
]

{ #category : 'errors' }
Object >> errorCannotPerform: aSymbol [
	^ self error: 'cannot perform ' , aSymbol printString
]
