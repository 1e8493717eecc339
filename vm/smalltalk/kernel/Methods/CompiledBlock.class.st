"
The code of a block, which its closures share.
"
Class {
	#name : 'CompiledBlock',
	#superclass : 'CompiledCode',
	#package : 'Methods'
}

{ #category : 'accessing' }
CompiledBlock >> outerCode [
	^ self property: #outerCode
]

{ #category : 'accessing' }
CompiledBlock >> method [
	^ self outerCode method
]

{ #category : 'accessing' }
CompiledBlock >> name [
	^ '[] in ' , self method name
]

{ #category : 'testing' }
CompiledBlock >> isCompiledBlock [
	^ true
]
