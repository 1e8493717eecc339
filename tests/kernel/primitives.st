"Calls every row of the primitive table on seeded choices of receiver and arguments. It changes the
working folder, so run it through primitives.sh."

| random rows samples tried |
random := Random seed: Smalltalk arguments second asNumber.

"These four are meant to end or stop the program."
rows := (Smalltalk arguments first asFileReference contents lines
	select: [ :line | '^PRIMITIVE\(\d' asRegex search: line ])
	collect: [ :line | (line copyAfter: $() substrings: ', ' ]
	thenReject: [ :row | #('exit' 'abandon' 'sleep' 'switch_fiber') includes: row second ].

samples := [
	| class fields |
	class := (Object << #Sample) slots: #(a b); build.
	class compile: 'sample ^ [ a := b ]'.
	fields := [ :format :names | { #Sample. format. names. names. names. names. ''. '' } ].
	{ nil. true. false. 0. 1. 2. 3. -1. 10. 256. 1 << 31. SmallInteger maxVal. SmallInteger minVal.
	1 << 60. 1 << 64 - 1. -1 << 200. 0.0. -2.5. 1.0e300. Float nan. Float infinity. 1 / 3. 1.5s1.
	$a. $ř. 16r3FFFFFFF asCharacter. ''. 'abc'. 'abc' copy. '12.5e3' copy. 'sample: x ^ x' copy.
	'(a|ř)*' copy. '[' asWideString. String with: Character null. String with: 16r3FFFFFFF asCharacter.
	#sample. #sample:. #+. #ř. #''. #source. #literals. #listing. #log10. #classVariables.
	#(). { 1 }. { $a. nil. 'b' copy }. Array new: 300. WeakArray new: 2. #[1 2 3] copy. #[255].
	WordArray new: 3 withAll: 16rFFFFFFFF. DoubleByteArray new: 3. DoubleWordArray new: 2.
	Object new. class new. class. class class. Array. ByteString. SmallInteger. Metaclass. BlockClosure.
	[ 1 ]. [ :x | x ]. class new sample. class >> #sample. [ 1 ] compiledBlock.
	Smalltalk bindingOf: #Transcript. Unwinding new. Message new.
	[ (Error new findHandlers: 1) first ] on: Error do: [ nil ].
	fields value: 1 value: #(). fields value: 2 value: #(b c). fields value: 16 value: #() } ].

tried := 0.
rows do: [ :row |
	(row third isAllDigits ifTrue: [ { row third asNumber } ] ifFalse: [ 0 to: 3 ]) do: [ :count |
		| pattern selector method pool rounds |
		pattern := count = 0
			ifTrue: [ 'try' ]
			ifFalse: [ ' ' join: ((1 to: count) collect: [ :i | 'try: argument' , i printString ]) ].
		selector := ProtoObject compile: pattern , ' <primitive: ' , row first , '> ^ nil'.
		method := ProtoObject >> selector.
		pool := samples value.
		"Descriptors that the test has inherited are not its own to touch."
		(row second endsWith: '_file') ifTrue: [
			pool := (pool copyWithoutAll: #(3 10 256)) copyWith: (DiskStore new open: 'scratch' mode: 1) ].
		"Some primitives scan the whole heap."
		rounds := ('become.*|all_instances|collect_globally|define_class' asRegex matches: row second)
			ifTrue: [ 100 ]
			ifFalse: [ 8 ** count * 200 min: 20000 ].
		rounds timesRepeat: [
			[ (pool atRandom: random)
				withArgs: ((1 to: count) collect: [ :i | pool atRandom: random ])
				executeMethod: method ] on: Error do: [ nil ] ].
		tried := tried + 1 ] ].
Smalltalk garbageCollect.
'report' asFileReference contents: tried printString , ' primitives were tried'
