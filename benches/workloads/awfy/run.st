"Runs a benchmark of an Are We Fast Yet checkout:
facet --load CHECKOUT/benchmarks/Smalltalk run.st NAME ITERATIONS SIZE"!

Object subclass: #ScriptConsole!

!ScriptConsole class methodsFor: 'printing'!
print: aString
	Transcript show: aString!

println: aString
	Transcript show: aString; cr! !

Harness new run: { nil } , Smalltalk arguments!
