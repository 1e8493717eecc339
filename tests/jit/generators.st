"Whatever it is given, a primitive's generated code does what its C function does. Each trial
compiles a call whose operands are parameters or stand in the source, warms it up on one choice of
parameters, and then tries others. It takes the primitive table and a number of trials for each row,
and needs a low --jit-threshold."

| random numbers others makers rows describe failures |
random := Random seed: (Smalltalk arguments at: 3 ifAbsent: [ '1' ]) asNumber.

numbers := #('0' '1' '2' '3' '-1' '-7' '59' '63' '64' '255' '256' '300' '65536' '1073741823' '1073741824'
	'9007199254740993' '1152921504606846975' '-1152921504606846976' '1152921504606846976'
	'0.0' '-0.0' '-2.5' '3.0' '1.0e300' '9007199254740992.0' '1152921504606846976.0' 'Float nan').
others := #('nil' 'true' '$a' '$ř' '#abc' '#negated' '#+' '''abc''' '''abc'' copy' '''abcdefghi'' copy'
	'''abř'' copy' '(String new: 3)' '#()' '#(1 2 3)' '{ 1. 0.5. nil }' '(Array new: 300)' '(WeakArray new: 3)'
	'(ByteArray new: 9)' '(WordArray new: 3 withAll: 16rFFFFFFFF)' '(DoubleByteArray new: 3)'
	'(DoubleWordArray new: 3)' '(Mixed new: 3)' 'Object new' '(1 / 3)' '[ 1 ]' '[ :x | x ]' '(Object >> #size)'
	'Object' 'Array' 'Mixed' 'ByteString' 'WideString' 'WeakArray' 'DoubleWordArray' 'SmallInteger'
	'BoxedFloat64' 'Point' 'Point class').
Array variableSubclass: #Mixed instanceVariableNames: 'first' classVariableNames: '' package: 'Tests'.
makers := Dictionary new.
numbers , others do: [ :source | makers at: source put: (Smalltalk compiler evaluate: '[ ' , source , ' ]') ].

rows := (Smalltalk arguments first asFileReference contents lines
	select: [ :line | '^PRIMITIVE\(\d' asRegex search: line ])
	collect: [ :line | (line copyAfter: $() substrings: ', )' ]
	thenReject: [ :row | #('none' 'announce_throw' 'announce_catch') includes: row fifth ].

describe := [ :value |
	value isCollection
		ifTrue: [ { value class. value basicSize. (1 to: (value basicSize min: 9)) collect: [ :i | describe value: (value basicAt: i) ] } ]
		ifFalse: [ value isNumber | value isCharacter | value isBehavior ifTrue: [ value printString ] ifFalse: [ value class ] ] ].

failures := 0.
rows do: [ :row |
	Smalltalk arguments second asNumber timesRepeat: [
		| count keyword selector operands pick pattern direct indirect outcome chosen |
		count := row third isAllDigits ifTrue: [ row third asNumber ] ifFalse: [ (random nextInteger: 3) - 1 ].
		keyword := 'try' , row first.
		pattern := [ :arguments |
			arguments isEmpty ifTrue: [ keyword ] ifFalse: [ ' ' join: (arguments collect: [ :each | keyword , ': ' , each ]) ] ].
		selector := (pattern value: (Array new: count withAll: '')) copyWithout: $ .
		(Object includesSelector: selector asSymbol) ifFalse: [
			Object compile: (pattern value: (#('a' 'b' 'c' 'd') first: count)) , ' <primitive: ' , row first , '> ^ #failed' ].
		pick := [ (random next < 0.6 ifTrue: [ numbers ] ifFalse: [ others ]) atRandom: random ].
		operands := (1 to: count + 1) collect: [ :i | random next < 0.3 ifTrue: pick ifFalse: [ 'p' , i printString ] ].
		direct := '[ :p1 :p2 :p3 :p4 | | r | r := ' , operands first , '. { r ' , (pattern value: operands allButFirst) , '. r } ]'.
		indirect := '[ :p1 :p2 :p3 :p4 | | r | r := ' , operands first , '. { r withArgs: { ' , ('. ' join: operands allButFirst)
			, ' } executeMethod: Object >> #' , selector , '. r } ]'.
		outcome := [ :block |
			| answer |
			answer := [ block valueWithArguments: (chosen collect: [ :each | (makers at: each) value ]) ]
				on: Error do: [ :error | error class ].
			"These must only not crash: hashes differ between objects, and no sample is a Tolk tuple."
			(row second = 'identity_hash' or: [ row second beginsWith: 'tuple' ]) ifFalse: [ describe value: answer ] ].
		chosen := (1 to: 4) collect: [ :i | pick value ].
		[ :generated :defined |
			1 to: 24 do: [ :round |
				round > 6 ifTrue: [ chosen at: (random nextInteger: count + 1) put: pick value ].
				(outcome value: generated) = (outcome value: defined) ifFalse: [
					failures := failures + 1.
					Transcript showCr: row second , ' differs: ' , direct , ' on ' , chosen printString ] ] ]
			value: (Smalltalk compiler evaluate: direct)
			value: (Smalltalk compiler evaluate: indirect) ] ].
Transcript showCr: rows size printString , ' primitives, ' , failures printString , ' differences'.
Smalltalk exit: (failures = 0 & rows notEmpty ifTrue: [ 0 ] ifFalse: [ 1 ])
