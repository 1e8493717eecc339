"Defines so many classes, runs each hot and drops it. The process must not grow in the second half."

| count resident halfway |
count := Smalltalk arguments first asNumber.
resident := [
	Smalltalk garbageCollect.
	(('/proc/self/status' asFileReference contents lines detect: [ :line | line beginsWith: 'VmRSS' ])
		substrings: Character tab asString , ' ') second asNumber ].

1 to: count do: [ :each |
	| class number |
	number := each printString.
	class := (Object << ('Passing' , number) asSymbol) slots: #(total); install.
	class compile: 'step' , number , ': value total := total + value'.
	class compile: 'run total := 0.0. 1 to: 3000 do: [ :i | self perform: #step' , number , ': with: 2 ]. ^ total'.
	class new run = 6000 ifFalse: [ Error signal: class name , ' computed a wrong total' ].
	class removeFromSystem.
	each \\ (count // 10) = 0 ifTrue: [
		| kibibytes |
		kibibytes := resident value.
		Transcript showCr: number , ' classes: ' , kibibytes printString , ' KiB'.
		each * 2 <= count ifTrue: [ halfway := kibibytes ].
		kibibytes > (halfway * 1.1) ifTrue: [ Error signal: 'the process has grown' ] ] ]
