"
The code of a block, which its closures share.
"
Class {
	#name : 'CompiledBlock',
	#superclass : 'CompiledCode',
	#package : 'Methods'
}
